# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  A volume that is still mounted stays busy when detached, and the detach cannot be called off. The client gives up and
  records the volume as attached. Delete fault-1 to play the unmount, and the volume comes free.
  Report: https://github.com/kubernetes/kubernetes/issues/53692
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - id: vol-01111111111111111
    zone: us-east-1a
    attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdba }
faults:
  - match: { action: DetachVolume, volume: vol-01111111111111111 }
    effect: { type: stall, state: busy }
