# yaml-language-server: $schema=../../../schema/seed.schema.json
description: Throttling, lost answers, stale reads and stalls, all at once.
settings:
  throttling:
    "*Volume": { capacity: 4, refill: 2 }
instances:
  - { count: 2, type: m6i.large, zone: us-east-1a }
faults:
  - { match: { action: "*Volume" }, when: { probability: 0.1 }, effect: { type: drop, phase: after } }
  - { match: { action: "*Volume" }, when: { probability: 0.1 }, effect: { type: error, phase: after } }
  - { match: { action: Describe* }, when: { probability: 0.3 }, effect: { type: stale, by: 2s } }
  - { match: { action: CreateVolume }, when: { probability: 0.3 }, effect: { type: stall, for: 2s } }
  - { match: { action: "*tachVolume" }, when: { probability: 0.3 }, effect: { type: stall, for: 2s } }
