# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  For its first five seconds an instance is unknown to CreateTags. A client that takes InvalidInstanceID.NotFound to
  mean that the instance has gone leaves it untagged.
  Report: https://github.com/kubernetes/cloud-provider-aws/pull/674
faults:
  - match: { action: CreateTags }
    effect: { type: stale, by: 5s }
