# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  One of two nodes is terminated. Advance the clock by 2h, so that EC2 forgets it. With --batching, publish to both
  at once, again and again: up to v1.54.0 the healthy node fails every time, and from v1.55.0 only the first time.
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
  - { id: i-0bbbbbbbbbbbbbbbb, zone: us-east-1a }
volumes:
  - { id: vol-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
  - { id: vol-0bbbbbbbbbbbbbbbb, zone: us-east-1a }
events:
  - { type: terminate-instance, instance: i-0bbbbbbbbbbbbbbbb }
