# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  The first attachment takes 20 seconds. A client with a deadline of 15 tries again, finds the volume attaching and
  reports a failure, just before the attachment succeeds.
  Report: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/1801
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - { id: vol-01111111111111111, zone: us-east-1a, type: gp3, size: 10 }
faults:
  - match: { action: AttachVolume }
    when: { times: 1 }
    effect: { type: stall, for: 20s }
