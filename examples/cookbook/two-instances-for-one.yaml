# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  The first RunInstances launches its instance, and the answer is lost. A client that calls again without a token of its
  own gets a second instance and knows only of that one.
  Report: https://github.com/hashicorp/terraform-provider-aws/issues/27543
faults:
  - match: { action: RunInstances }
    when: { times: 1 }
    effect: { type: drop, phase: after }
