import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

const codeOf = async (call) => (await refusal(call)).code;

test("AWS's io2 storage quota is 20 TiB in each region, and a deletion frees it", async ({ cloud }) => {
  await cloud.admin.changeSettings({ quotas: "aws" });
  const io2 = { VolumeType: "io2", Iops: 100 };
  const VolumeId = await cloud.newVolume({ ...io2, Size: 20 * 1024 });
  expect(await refusal(cloud.newVolume({ ...io2, Size: 4 }))).toMatchObject({
    status: 400,
    code: "VolumeLimitExceeded",
    message: expect.stringContaining("You have exceeded your maximum io2 storage limit of 20 TiB in this region."),
  });
  await cloud.newVolume();
  await cloud.client({ region: "eu-west-1" }).createVolume({ ...io2, Size: 4, AvailabilityZone: "eu-west-1a" });
  await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.settle();
  await cloud.newVolume({ ...io2, Size: 4 });
});

test.for([
  ["io1", 6],
  ["io2", 2],
])("AWS's IOPS quota of %s holds %i volumes of 50,000", async ([VolumeType, count], { cloud }) => {
  await cloud.admin.changeSettings({ quotas: "aws" });
  for (let i = 0; i < count; i++) await cloud.newVolume({ VolumeType, Size: 1000, Iops: 50_000 });
  expect(await codeOf(cloud.newVolume({ VolumeType, Size: 4, Iops: 100 }))).toBe("MaxIOPSLimitExceeded");
});

test("a full quota refuses copies, growth and launches", async ({ cloud }) => {
  const { ec2 } = cloud;
  await cloud.admin.changeSettings({ quotas: { storageGiB: { gp3: 10 } } });
  const VolumeId = await cloud.newVolume({ VolumeType: "gp3", Size: 10, Encrypted: true });
  const launch = { ImageId: await cloud.image(), InstanceType: "m5.large", MinCount: 1, MaxCount: 1 };
  expect(await codeOf(ec2.copyVolumes({ SourceVolumeId: VolumeId, VolumeType: "gp3" }))).toBe("VolumeLimitExceeded");
  expect(await codeOf(ec2.modifyVolume({ VolumeId, Size: 11 }))).toBe("VolumeLimitExceeded");
  expect(await codeOf(ec2.runInstances(launch))).toBe("VolumeLimitExceeded");
  expect((await ec2.describeVolumes({})).Volumes).toHaveLength(1);
});

test("the quota comes before the token, so the retry of the request that filled it is refused", async ({ cloud }) => {
  await cloud.admin.changeSettings({ quotas: { storageGiB: { gp2: 10 } } });
  const request = { Size: 10, ClientToken: "once" };
  await cloud.newVolume(request);
  expect(await codeOf(cloud.newVolume(request))).toBe("VolumeLimitExceeded");
});

test("above a lowered quota, a modification that asks for no more storage is accepted", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({ VolumeType: "gp3", Size: 10 });
  await cloud.admin.changeSettings({ quotas: { storageGiB: { gp3: 5 } } });
  expect((await cloud.ec2.modifyVolume({ VolumeId, Iops: 4000 })).VolumeModification.TargetIops).toBe(4000);
});

test("modifications under way count toward storage, and toward their own quota", async ({ cloud }) => {
  const [first, second] = [await cloud.newVolume(), await cloud.newVolume()];
  await cloud.admin.changeSettings({ quotas: { storageGiB: { gp2: 20 }, modifyingGiB: { gp2: 10 } } });
  await cloud.ec2.modifyVolume({ VolumeId: first, Size: 10 });
  expect(await codeOf(cloud.newVolume({ Size: 10 }))).toBe("VolumeLimitExceeded");
  const grow = () => cloud.ec2.modifyVolume({ VolumeId: second, Size: 2 });
  expect(await codeOf(grow())).toBe("VolumeModificationSizeLimitExceeded");
  await cloud.settle();
  await grow();
});

test("a volume has five pending snapshots at most, and a region its quota of all", async ({ cloud }) => {
  await cloud.admin.changeSettings({ quotas: { snapshots: 6 } });
  const VolumeId = await cloud.newVolume();
  const snapshot = async () => (await cloud.advance("1m")) && cloud.ec2.createSnapshot({ VolumeId });
  await cloud.admin.addFault({ match: { action: "CreateSnapshot" }, effect: { type: "stall" } });
  for (let i = 0; i < 5; i++) await snapshot();
  expect(await codeOf(snapshot())).toBe("ConcurrentSnapshotLimitExceeded");
  await cloud.admin.deleteFaults();
  await snapshot();
  expect(await codeOf(snapshot())).toBe("SnapshotLimitExceeded");
});
