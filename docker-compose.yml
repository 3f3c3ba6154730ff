# docker compose up --build --exit-code-from test
services:
  ec2sim:
    build: .
    environment:
      EC2SIM_SEED: attach-stall
    ports:
      - "127.0.0.1:4597:4597"

  # Stands for your tests: it starts once ec2sim is healthy, and needs only these variables.
  test:
    image: amazon/aws-cli:2.27.50
    depends_on:
      ec2sim:
        condition: service_healthy
    environment:
      AWS_ENDPOINT_URL: http://ec2sim:4597
      AWS_DEFAULT_REGION: us-west-1
      AWS_ACCESS_KEY_ID: test
      AWS_SECRET_ACCESS_KEY: test
      AWS_EC2_METADATA_DISABLED: "true"
    entrypoint: [sh, -euxc]
    command:
      - |
        volume=$$(aws ec2 create-volume --availability-zone us-west-1b --size 1 --query VolumeId --output text)
        aws ec2 wait volume-available --volume-ids "$$volume"
        aws ec2 attach-volume --volume-id "$$volume" --instance-id i-09f01efff96b2f7d4 --device /dev/sdf
        aws ec2 wait volume-in-use --volume-ids "$$volume"
