# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  After a minute somebody else detaches one volume by force, and after two they terminate the node of another. A client
  that trusts its own records thinks that both are still in use.
  Report: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/464
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
  - { id: i-0bbbbbbbbbbbbbbbb, zone: us-east-1a }
volumes:
  - id: vol-01111111111111111
    zone: us-east-1a
    attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdba }
  - id: vol-02222222222222222
    zone: us-east-1a
    attach: { instance: i-0bbbbbbbbbbbbbbbb, device: /dev/xvdba }
events:
  - { type: force-detach, volume: vol-01111111111111111, after: 1m }
  - { type: terminate-instance, instance: i-0bbbbbbbbbbbbbbbb, after: 2m }
