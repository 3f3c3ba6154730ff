# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  A t3.2xlarge has 28 slots, and two interfaces and two volumes leave 24 of them free. A client that counts on 25 has
  its last attachment accepted, and it stays attaching until a slot frees.
  Report: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/2064
instances:
  - id: i-0aaaaaaaaaaaaaaaa
    type: t3.2xlarge
    zone: us-east-1a
    networkInterfaces: 2
    volumes: [{ device: /dev/xvdb }]
volumes:
  - { count: 25, zone: us-east-1a }
