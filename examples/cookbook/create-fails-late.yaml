# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  CreateVolume accepts a KMS key that the account cannot use. The volume then vanishes, and its token is refused. A
  healthy volume, made with alias/usable, is also missing from one read, so a client that gives up at once leaks it.
  Report: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/3010
settings: { kmsKeys: [alias/usable] }
faults:
  - match: { action: DescribeVolumes }
    when: { skip: 1, times: 1 }
    effect: { type: stale, by: 1m }
