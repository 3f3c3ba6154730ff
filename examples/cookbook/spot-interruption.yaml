# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  After a minute a node gets its two-minute spot notice. It ends with a volume still attached, which is free from then
  on. A client that waits six minutes for the dead node to unmount moves the volume late.
  Report: https://github.com/kubernetes-csi/external-attacher/issues/463
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
  - { id: i-0bbbbbbbbbbbbbbbb, zone: us-east-1a }
volumes:
  - id: vol-01111111111111111
    zone: us-east-1a
    attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdba }
events:
  - { type: spot-interruption, instance: i-0aaaaaaaaaaaaaaaa, after: 1m }
