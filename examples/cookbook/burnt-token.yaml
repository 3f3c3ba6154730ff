# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  The first new volume stays creating for 90 seconds. The client stops waiting and deletes it, then repeats CreateVolume
  with the same token, which EC2 refuses each time.
  Report: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/1951
faults:
  - match: { action: CreateVolume }
    when: { times: 1 }
    effect: { type: stall, for: 90s }
