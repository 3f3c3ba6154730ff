# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  A detach takes 30 seconds. One DescribeInstances then leaves the volume out, and the next lists it as detaching. A
  client that takes any listed volume for attached never attaches it again.
  Report: https://github.com/kubernetes/kubernetes/issues/77389
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - id: vol-01111111111111111
    zone: us-east-1a
    attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdba }
faults:
  - match: { action: DetachVolume }
    when: { times: 1 }
    effect: { type: stall, for: 30s }
  - match: { action: DescribeInstances }
    when: { skip: 1, times: 1 }
    effect: { type: stale, by: 20s }
