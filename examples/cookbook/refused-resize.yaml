# yaml-language-server: $schema=../../schema/seed.schema.json
description: >-
  A volume takes four modifications in 24 hours (at the time of the report, one in six hours). The fifth gets
  VolumeModificationRateExceeded, and a client that records the size it asked for no longer agrees with EC2.
  Report: https://github.com/hashicorp/terraform-provider-aws/issues/44612
volumes:
  - { id: vol-01111111111111111, zone: us-east-1a, type: gp3, size: 10 }
