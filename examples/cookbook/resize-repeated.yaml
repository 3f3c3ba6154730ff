# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  A resize stays modifying for two minutes, and then optimizing until fault-2 is deleted. A client that times out and
  sends ModifyVolume again gets IncorrectModificationState, though the volume has its new size.
  Report: https://github.com/kubernetes/kubernetes/issues/69434
volumes:
  - { id: vol-01111111111111111, zone: us-east-1a, type: gp3, size: 10 }
faults:
  - match: { action: ModifyVolume }
    when: { times: 1 }
    effect: { type: stall, state: modifying, for: 2m }
  - match: { action: ModifyVolume }
    when: { times: 1 }
    effect: { type: stall, state: optimizing }
