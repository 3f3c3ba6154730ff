# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  With --batching, unpublish the volume while creating others. A new volume is not found yet, which fails the
  whole batch. The driver takes that to mean that the detaching volume is gone, and reports it detached.
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - { id: vol-0aaaaaaaaaaaaaaaa, zone: us-east-1a, attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdaa } }
faults:
  - { match: { action: DetachVolume }, effect: { type: stall } }
  - { match: { action: DescribeVolumes }, effect: { type: stale, by: 5m } }
