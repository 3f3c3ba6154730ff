# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  A client checks the node of each of 20 volumes again and again, and retries at once when throttled. It starves every
  other client of the account. The bucket is smaller than AWS's, so that a few calls empty it.
  Report: https://github.com/kubernetes/kubernetes/issues/39526
settings:
  throttling:
    DescribeInstances: { capacity: 20, refill: 5 }
instances:
  - id: i-0aaaaaaaaaaaaaaaa
    zone: us-east-1a
    volumes: [{ count: 20 }]
