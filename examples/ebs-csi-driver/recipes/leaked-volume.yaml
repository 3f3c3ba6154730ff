# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  Create a volume and delete it. DeleteVolume does not find it yet, and the driver reports it deleted.
faults:
  - { match: { action: DeleteVolume }, effect: { type: stale, by: 5m } }
