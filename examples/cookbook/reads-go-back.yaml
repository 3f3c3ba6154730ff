# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  After a detach, one DescribeVolumes shows the volume free and the next shows its old attachment. A client that has
  attached it again meanwhile takes the old device name for the result.
  Report: https://github.com/kubernetes/kubernetes/pull/85675
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - id: vol-01111111111111111
    zone: us-east-1a
    attach: { instance: i-0aaaaaaaaaaaaaaaa, device: /dev/xvdba }
faults:
  - match: { action: DescribeVolumes }
    when: { skip: 1, times: 1 }
    effect: { type: stale, by: 1m }
