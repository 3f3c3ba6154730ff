# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  Unpublish the volume, then publish it to the same node. The driver reads the old attachment, which had the
  same device name, and reports the volume attached while it is attaching.
settings: { timing: instant } # So that the unpublish takes one read.
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - { id: vol-0aaaaaaaaaaaaaaaa, zone: us-east-1a, attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdaa } }
faults:
  - { match: { action: AttachVolume }, effect: { type: stall } }
  - { match: { action: DescribeVolumes }, when: { skip: 1 }, effect: { type: stale, by: 5m } }
