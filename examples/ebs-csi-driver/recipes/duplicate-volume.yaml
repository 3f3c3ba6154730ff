# yaml-language-server: $schema=../../../schema/seed.schema.json
description: >-
  Create a gp3 volume of 100 GiB and 20,000 IOPS, with retries. The driver's probe of the IOPS limit fails, so it asks
  for 16,000; then it does not find the new volume. The retry asks for 20,000, so its token mismatches, and
  the driver makes a second volume with a new token.
faults:
  - match: { action: CreateVolume, params: { DryRun: true } }
    when: { times: 1 }
    effect: { type: error, code: UnauthorizedOperation } # The SDK would retry a throttled probe.
  - { match: { action: DescribeVolumes }, when: { times: 1 }, effect: { type: stale, by: 5m } }
