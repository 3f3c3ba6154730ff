# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  The first three metadata requests of a node with three interfaces fail. A client that falls back to assuming one
  interface counts on 26 volumes where 24 fit.
  Report: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/2262
instances:
  - { id: i-0aaaaaaaaaaaaaaaa, type: m5.large, zone: us-east-1a, networkInterfaces: 3 }
volumes:
  - { count: 26, zone: us-east-1a }
faults:
  - match: { action: InstanceMetadata, instance: i-0aaaaaaaaaaaaaaaa }
    when: { times: 3 }
    effect: { type: error, code: Unavailable, status: 503 }
