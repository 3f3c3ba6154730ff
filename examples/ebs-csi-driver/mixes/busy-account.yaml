# yaml-language-server: $schema=../../../schema/seed.schema.json
description: Small request buckets, and reads that lag.
settings:
  throttling:
    "*Volume": { capacity: 4, refill: 2 }
    Describe*: { capacity: 6, refill: 4 }
instances:
  - { count: 2, type: m6i.large, zone: us-east-1a }
faults:
  - { match: { action: Describe* }, when: { probability: 0.4 }, effect: { type: stale, by: 2s } }
  - { match: { action: AttachVolume }, when: { probability: 0.3 }, effect: { type: stall, for: 1s } }
