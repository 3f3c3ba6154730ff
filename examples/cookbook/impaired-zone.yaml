# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  For an hour us-east-1a accepts launches and finishes none, and its running node fails its status checks. A client
  keeps launching there while us-east-1b works. With harm set to none, the running node looks healthy.
  Report: https://github.com/kubernetes-sigs/karpenter/issues/2171
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, zone: us-east-1a }
  - { id: i-0bbbbbbbbbbbbbbbb, zone: us-east-1b }
events:
  - { type: zone-outage, zone: us-east-1a, harm: impair }
  - { type: zone-recovery, zone: us-east-1a, after: 1h }
