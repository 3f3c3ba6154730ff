# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  Take a snapshot. The answer is lost, and the driver's SDK sends CreateSnapshot again, which has no token.
  Two snapshots then have the name.
settings: { timing: aws }
volumes:
  - { id: vol-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
faults:
  # EC2 refuses a second snapshot of a volume within 15 s.
  - { match: { action: CreateSnapshot }, when: { times: 1 }, effect: { type: latency, delay: 15s, phase: after } }
  - { match: { action: CreateSnapshot }, when: { times: 1 }, effect: { type: drop, phase: after } }
