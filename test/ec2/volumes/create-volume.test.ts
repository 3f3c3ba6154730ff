import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

test.for([
  [{ Size: 1 }, ["gp2", 100, undefined]],
  [{ Size: 100, VolumeType: "" }, ["gp2", 300, undefined]],
  [{ Size: 16_384 }, ["gp2", 16_000, undefined]],
  [{ Size: 1, VolumeType: "GP3", Iops: 3000, Throughput: 0 }, ["gp3", 3000, 125]],
  [{ Size: 1, VolumeType: "gp3", Iops: 100, Throughput: 750 }, ["gp3", 3000, 750]],
  [{ Size: 65_536, VolumeType: "gp3", Iops: 80_000, Throughput: 2000 }, ["gp3", 80_000, 2000]],
  [{ Size: 4, VolumeType: "io1", Iops: 200 }, ["io1", 200, undefined]],
  [{ Size: 256, VolumeType: "io2", Iops: 256_000 }, ["io2", 256_000, undefined]],
  [{ Size: 125, VolumeType: "st1" }, ["st1", undefined, undefined]],
  [{ Size: 16_384, VolumeType: "sc1" }, ["sc1", undefined, undefined]],
  [{ Size: 1024, VolumeType: "standard" }, ["standard", undefined, undefined]],
])("%j is granted as %j", async ([request, granted], { cloud }) => {
  const { VolumeType, Iops, Throughput } = await cloud.volume(await cloud.newVolume(request));
  expect([VolumeType, Iops, Throughput]).toEqual(granted);
});

test.for([
  [{ AvailabilityZone: undefined, VolumeType: "bad" }, "MissingParameter", "parameter zone"],
  [{ AvailabilityZone: "us-west-2a" }, "InvalidZone.NotFound", "'us-west-2a' does not exist"],
  [{ AvailabilityZoneId: "use1-az1" }, "InvalidParameterCombination", "can't be used together"],
  [{ Size: -1 }, "InvalidParameterValue", "Value (-1) for parameter size"],
  [{ Size: 1025, VolumeType: "standard" }, "InvalidParameterValue", "maximum is 1024GiB"],
  [{ Iops: 100 }, "InvalidParameterCombination", "iops is not supported for gp2"],
  [{ Throughput: 125 }, "InvalidParameterCombination", "throughput parameter is not supported for gp2"],
  [{ VolumeType: "io1" }, "InvalidParameterCombination", "iops must be specified"],
  [{ VolumeType: "io1", Iops: 64_001 }, "InvalidParameterValue", "at least 4 GiB"],
  [{ VolumeType: "io1", Size: 4, Iops: 99 }, "InvalidParameterValue", "minimum is 100."],
  [{ VolumeType: "io2", Size: 4, Iops: 2 ** 31 - 1 }, "InvalidParameterValue", "maximum is 256000."],
  [{ VolumeType: "gp3", Iops: 501 }, "InvalidParameterValue", "ratio of 501.000000"],
  [{ KmsKeyId: "alias/mine" }, "InvalidParameterDependency", "requires the parameter Encrypted"],
  [{ VolumeInitializationRate: 100 }, "InvalidParameterCombination", "not created from a snapshot"],
])("%j is refused, in a dry run too", async ([request, code, message], { cloud }) => {
  for (const DryRun of [true, false]) {
    expect(await refusal(cloud.newVolume({ ...request, DryRun }))).toEqual({
      status: 400,
      code,
      message: expect.stringContaining(message),
    });
  }
  expect((await cloud.ec2.describeVolumes({})).Volumes).toEqual([]);
});

test("the default key shows in reads, and not in the answer", async ({ cloud }) => {
  const created = await cloud.ec2.createVolume({ AvailabilityZone: cloud.zone, Size: 1, Encrypted: true });
  expect(created.KmsKeyId).toBeUndefined();
  expect((await cloud.volume(created.VolumeId)).KmsKeyId).toMatch(/^arn:aws:kms:us-east-1:123456789012:key\//);
});

const tagged = (...keys) => [{ ResourceType: "volume", Tags: keys.map((Key) => ({ Key, Value: "" })) }];
const original = { ClientToken: "token", VolumeType: "gp3", TagSpecifications: tagged("a", "b") };

test("a token's request is the same with tags reordered, the zone by id or the default throughput", async ({
  cloud,
}) => {
  const id = await cloud.newVolume(original);
  const byId = { AvailabilityZone: undefined, AvailabilityZoneId: (await cloud.volume(id)).AvailabilityZoneId };
  for (const change of [{ TagSpecifications: tagged("b", "a") }, byId, { Throughput: 125 }]) {
    expect(await cloud.newVolume({ ...original, ...change })).toBe(id);
  }
});

test.for([
  { Size: 2 },
  { TagSpecifications: tagged("a") },
  { Iops: 3000 },
  { Encrypted: false },
  { MultiAttachEnabled: false },
])("a token's request differs with %j", async (change, { cloud }) => {
  await cloud.newVolume(original);
  expect((await refusal(cloud.newVolume({ ...original, ...change }))).code).toBe("IdempotentParameterMismatch");
});

test("a token stays spent for 12 hours after its volume has gone", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume(original);
  await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.advance("11h");
  expect((await refusal(cloud.newVolume(original))).message).toContain("already deleted");
  await cloud.advance("2h");
  expect(await cloud.newVolume(original)).not.toBe(VolumeId);
});
