# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  The region has room for 124 GiB more of gp3, and the answer to the first CreateVolume is lost. For a volume of 100 GiB
  the repeat gets VolumeLimitExceeded despite its token, so the client believes that it made nothing.
  Report: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/2512
settings:
  quotas: { storageGiB: { gp3: 1024 } }
volumes:
  - { zone: us-east-1a, type: gp3, size: 900 }
faults:
  - match: { action: CreateVolume }
    when: { times: 1 }
    effect: { type: drop, phase: after }
