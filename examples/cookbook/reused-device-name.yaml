# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  A volume is pulled by force from a running instance, and the client gives its device name to the next volume. That one
  stays attaching until the instance reboots; under another name it attaches.
  Report: https://github.com/kubernetes/kubernetes/issues/31891
settings: { deviceNameReuse: stall }
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, type: m4.large, zone: us-east-1a }
volumes:
  - id: vol-01111111111111111
    zone: us-east-1a
    attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdba }
  - { id: vol-02222222222222222, zone: us-east-1a }
