# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  Publish the volume, then unpublish it. The driver reads the volume as it was before the publish, and reports
  it detached while it is detaching.
settings: { timing: instant } # So that the publish takes one read.
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
volumes:
  - { id: vol-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
faults:
  - { match: { action: DetachVolume }, effect: { type: stall } }
  - { match: { action: DescribeVolumes }, when: { skip: 1 }, effect: { type: stale, by: 5m } }
