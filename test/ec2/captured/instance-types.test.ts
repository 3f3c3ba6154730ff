import { expect } from "vitest";
import { test } from "../../support/fixtures.ts";

for (const [InstanceType, architecture, DefaultVCpus, SizeInMiB, volumes, interfaces, BaselineIops] of [
  ["r6i.xlarge", "x86_64", 4, 32_768, 27, 4, 6000],
  ["x2iezn.4xlarge", "x86_64", 16, 524_288, 27, 8, 20_000],
  ["m6gd.12xlarge", "arm64", 48, 196_608, 25, 8, 50_000],
] as const) {
  test(`instance_types: the size and limits of ${InstanceType}`, async ({ cloud }) => {
    expect((await cloud.ec2.describeInstanceTypes({ InstanceTypes: [InstanceType] })).InstanceTypes).toMatchObject([
      {
        Hypervisor: "nitro",
        ProcessorInfo: { SupportedArchitectures: [architecture] },
        VCpuInfo: { DefaultVCpus },
        MemoryInfo: { SizeInMiB },
        EbsInfo: { MaximumEbsAttachments: volumes, AttachmentLimitType: "shared", EbsOptimizedInfo: { BaselineIops } },
        NetworkInfo: { MaximumNetworkInterfaces: interfaces },
      },
    ]);
  });
}
