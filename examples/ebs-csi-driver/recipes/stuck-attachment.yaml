# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  The first attachment stays attaching until it is detached. Publish the volume, with retries: up to v1.54.0
  the driver waits for ever, and from v1.55.0 it detaches and attaches again.
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - { id: vol-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
faults:
  - match: { action: AttachVolume }
    when: { times: 1 }
    effect: { type: stall, backdate: 2m } # The driver waits 90 s from attachTime.
