# yaml-language-server: $schema=../../../schema/seed.schema.json
description: Changes that are made but not acknowledged, and attachments that outlast a deadline.
instances:
  - { count: 2, type: m6i.large, zone: us-east-1a }
faults:
  - { match: { action: "*Volume" }, when: { probability: 0.2 }, effect: { type: drop, phase: after } }
  - { match: { action: "*Volume" }, when: { probability: 0.15 }, effect: { type: error, phase: after } }
  - { match: { action: Describe* }, when: { probability: 0.15 }, effect: { type: drop } }
  - { match: { action: AttachVolume }, when: { times: 2 }, effect: { type: stall, for: 9s } }
  - { match: { action: DetachVolume }, when: { probability: 0.3 }, effect: { type: stall, state: busy, for: 2s } }
