# The AWS cloud controller manager, as if it ran on the worker of the `attach-stall` world.
#   CLUSTER_KUBECONFIG=/path/to/kubeconfig docker compose up --build
# The kubeconfig is that of a test cluster, at an address that a container can reach.
services:
  ec2sim:
    build: ../..
    environment:
      EC2SIM_SEED: attach-stall
    ports:
      - "127.0.0.1:4597:4597"
    networks:
      default:
        # A request to this name gets that instance's metadata.
        aliases:
          - i-09f01efff96b2f7d4

  cloud-controller-manager:
    image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.36.2
    depends_on:
      ec2sim:
        condition: service_healthy
    command:
      - --cloud-provider=aws
      - --cloud-config=/etc/cloud.conf
      - --kubeconfig=/etc/kubeconfig
      - --controllers=cloud-node,cloud-node-lifecycle
      - --leader-elect=false
    environment:
      AWS_ENDPOINT_URL: http://ec2sim:4597
      AWS_EC2_METADATA_SERVICE_ENDPOINT: http://i-09f01efff96b2f7d4:4597
      AWS_ACCESS_KEY_ID: test
      AWS_SECRET_ACCESS_KEY: test
    configs:
      - { source: cloud-config, target: /etc/cloud.conf }
      - { source: kubeconfig, target: /etc/kubeconfig }

configs:
  kubeconfig:
    file: ${CLUSTER_KUBECONFIG:-./kubeconfig}
  cloud-config:
    content: |
      [Global]
      Region = us-west-1

      [ServiceOverride "ec2"]
      Service = EC2
      Region = us-west-1
      URL = http://ec2sim:4597
      SigningRegion = us-west-1
      SigningName = ec2
