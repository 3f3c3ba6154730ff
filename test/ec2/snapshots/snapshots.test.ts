import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { newSnapshot, snapshot } from "./snapshot.ts";

test("a snapshot makes progress, outlives its volume and goes when deleted", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume();
  const { SnapshotId } = await cloud.ec2.createSnapshot({ VolumeId });
  await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.advance("100ms");
  expect(await snapshot(cloud, SnapshotId)).toMatchObject({ State: "pending", Progress: "50%" });
  await cloud.settle();
  await cloud.admin.wait({ resource: SnapshotId, state: "completed" });
  await cloud.ec2.deleteSnapshot({ SnapshotId });
  expect((await refusal(snapshot(cloud, SnapshotId))).code).toBe("InvalidSnapshot.NotFound");
});

test.for([
  ["fast", "49ms"],
  ["aws", "14999ms"],
])("under %s timing a second snapshot is refused for %s", async ([timing, wait], { cloud }) => {
  await cloud.admin.seed({ settings: { timing } });
  const VolumeId = await cloud.newVolume();
  await cloud.ec2.createSnapshot({ VolumeId });
  await cloud.advance(wait);
  expect((await refusal(cloud.ec2.createSnapshot({ VolumeId }))).code).toBe("SnapshotCreationPerVolumeRateExceeded");
  await cloud.advance("1ms");
  expect((await cloud.ec2.createSnapshot({ VolumeId })).State).toBe("pending");
});

test("a snapshot can stall, backdated, and then fail, and cannot be restored", async ({ cloud }) => {
  const match = { action: "CreateSnapshot" };
  await cloud.admin.addFault({ match, effect: { type: "stall", for: "1h", backdate: "1h" } });
  await cloud.admin.addFault({ match, effect: { type: "fail" } });
  const SnapshotId = await newSnapshot(cloud);
  expect(await snapshot(cloud, SnapshotId)).toMatchObject({
    State: "pending",
    StartTime: new Date("2025-12-31T23:00:00.100Z"),
  });
  await cloud.advance("2h");
  expect((await refusal(cloud.newVolume({ SnapshotId }))).message).toBe("Snapshot is in invalid state - error");
});

test("stock snapshots are listed only when asked for, can be restored, and cannot be deleted", async ({ cloud }) => {
  const { Images } = await cloud.ec2.describeImages({});
  const { SnapshotId } = Images[0].BlockDeviceMappings[0].Ebs;
  const own = await newSnapshot(cloud);
  const listed = async (request) => (await cloud.ec2.describeSnapshots(request)).Snapshots.map((it) => it.SnapshotId);
  expect(await listed({ MaxResults: 0 })).toEqual([own]);
  expect(await listed({ OwnerIds: ["self"] })).toEqual([own]);
  expect(await listed({ OwnerIds: ["amazon"] })).toHaveLength(3);
  expect(await listed({ RestorableByUserIds: ["all"] })).not.toContain(own);
  expect(await listed({ SnapshotIds: [SnapshotId] })).toEqual([SnapshotId]);
  expect((await cloud.volume(await cloud.newVolume({ SnapshotId }))).Size).toBe(8);
  expect((await refusal(cloud.ec2.deleteSnapshot({ SnapshotId }))).code).toBe("InvalidSnapshot.NotFound");
});

test("a volume's snapshots come in pages", async ({ start }) => {
  const cloud = await start({ timing: "instant" });
  const VolumeId = await cloud.newVolume();
  await newSnapshot(cloud);
  for (let i = 0; i < 7; i++) await cloud.ec2.createSnapshot({ VolumeId });
  const request = { MaxResults: 5, Filters: [{ Name: "volume-id", Values: [VolumeId] }] };
  const first = await cloud.ec2.describeSnapshots(request);
  const last = await cloud.ec2.describeSnapshots({ ...request, NextToken: first.NextToken });
  expect([first.Snapshots.length, last.Snapshots.length, last.NextToken]).toEqual([5, 2, undefined]);
});

test("a launch restores a mapping's snapshot with its size and key", async ({ cloud }) => {
  const SnapshotId = await newSnapshot(cloud, { Size: 20, Encrypted: true, KmsKeyId: "mine" });
  const launch = { ImageId: await cloud.image(), MinCount: 1, MaxCount: 1 };
  const run = (Ebs) => cloud.ec2.runInstances({ ...launch, BlockDeviceMappings: [{ DeviceName: "/dev/sdf", Ebs }] });
  expect((await refusal(run({ SnapshotId, VolumeSize: 19 }))).code).toBe("InvalidBlockDeviceMapping");
  await run({ SnapshotId });
  const { Volumes } = await cloud.ec2.describeVolumes({ Filters: [{ Name: "snapshot-id", Values: [SnapshotId] }] });
  expect(Volumes).toMatchObject([{ Size: 20, Encrypted: true, KmsKeyId: expect.stringMatching(/:key\/mine$/) }]);
});

test("a governance lock keeps a snapshot until it is unlocked", async ({ cloud }) => {
  const SnapshotId = await newSnapshot(cloud);
  await cloud.ec2.lockSnapshot({ SnapshotId, LockMode: "governance", LockDuration: 1 });
  expect((await refusal(cloud.ec2.deleteSnapshot({ SnapshotId }))).code).toBe("SnapshotLocked");
  await cloud.ec2.unlockSnapshot({ SnapshotId });
  expect((await cloud.ec2.describeLockedSnapshots({ SnapshotIds: [SnapshotId] })).Snapshots).toEqual([]);
  await cloud.ec2.deleteSnapshot({ SnapshotId });
});

test("a compliance lock cools off, can then only grow, and expires", async ({ cloud }) => {
  const SnapshotId = await newSnapshot(cloud);
  const lock = (terms) => cloud.ec2.lockSnapshot({ SnapshotId, LockMode: "compliance", ...terms });
  expect((await lock({ LockDuration: 2, CoolOffPeriod: 1 })).LockState).toBe("compliance-cooloff");
  await cloud.advance("1h");
  expect((await refusal(cloud.ec2.unlockSnapshot({ SnapshotId }))).code).toBe("SnapshotLocked");
  expect((await refusal(lock({ LockDuration: 1 }))).code).toBe("SnapshotLocked");
  expect((await lock({ LockDuration: 3 })).LockState).toBe("compliance");
  await cloud.advance("71h");
  expect((await cloud.ec2.describeLockedSnapshots({})).Snapshots).toMatchObject([{ LockState: "expired" }]);
  await cloud.ec2.deleteSnapshot({ SnapshotId });
});

test("fast restore serves its own zone alone, and goes with the snapshot", async ({ cloud }) => {
  const SnapshotId = await newSnapshot(cloud);
  await cloud.ec2.enableFastSnapshotRestores({ SourceSnapshotIds: [SnapshotId], AvailabilityZones: [cloud.zone] });
  await cloud.settle();
  const isFast = async (AvailabilityZone) =>
    (await cloud.ec2.createVolume({ SnapshotId, AvailabilityZone })).FastRestored;
  expect([await isFast(cloud.zone), await isFast("us-east-1b")]).toEqual([true, undefined]);
  await cloud.ec2.deleteSnapshot({ SnapshotId });
  expect((await cloud.ec2.describeFastSnapshotRestores({})).FastSnapshotRestores).toEqual([]);
});
