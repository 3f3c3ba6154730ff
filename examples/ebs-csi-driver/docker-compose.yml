# The EBS CSI driver's controller and one node service, on the `attach-stall` world.
#   docker compose up --build
# Tests mount the `sockets` volume and talk CSI to /csi/controller.sock and /csi/node.sock.
x-driver: &driver
  image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.63.0
  depends_on:
    ec2sim:
      condition: service_healthy
  volumes:
    - sockets:/csi

x-aws: &aws
  AWS_EC2_ENDPOINT: http://ec2sim:4597
  AWS_ENDPOINT_URL: http://ec2sim:4597
  AWS_REGION: us-west-1
  AWS_ACCESS_KEY_ID: test
  AWS_SECRET_ACCESS_KEY: test

services:
  ec2sim:
    build: ../..
    environment:
      EC2SIM_SEED: attach-stall
    ports:
      - "127.0.0.1:4597:4597"
    networks:
      default:
        # A request to one of these names gets that instance's metadata. Add one for each node.
        aliases:
          - i-09f01efff96b2f7d4

  controller:
    <<: *driver
    command: [controller, --endpoint=unix:///csi/controller.sock, --batching]
    environment:
      <<: *aws
      AWS_EC2_METADATA_DISABLED: "true"

  node:
    <<: *driver
    command: [node, --endpoint=unix:///csi/node.sock, --metadata-sources=imds]
    environment:
      <<: *aws
      AWS_EC2_METADATA_SERVICE_ENDPOINT: http://i-09f01efff96b2f7d4:4597

volumes:
  sockets:
