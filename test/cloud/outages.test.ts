import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

test("an outage stalls what is under way and what starts in its zone alone, until it recovers", async ({ cloud }) => {
  const { zone, ec2, admin } = cloud;
  const attached = await cloud.attachNewVolume(await cloud.node());
  await admin.event({ type: "zone-outage", zone });
  await admin.event({ type: "zone-outage", zone: "us-east-1c" });
  const made = await cloud.newVolume();
  const elsewhere = await cloud.newVolume({ AvailabilityZone: "us-east-1b" });
  await admin.event({ type: "zone-recovery", zone: "us-east-1c" });
  await cloud.advance("1h");
  expect((await cloud.settle()).stalled).toMatchObject([
    { resource: attached, reason: "zone-outage" },
    { resource: made, reason: "zone-outage" },
  ]);
  expect((await cloud.volume(elsewhere)).State).toBe("available");

  await admin.event({ type: "zone-recovery", zone, after: "1m" });
  await cloud.advance("2m");
  expect(await cloud.attachmentState(attached)).toBe("attached");
  expect((await ec2.describeVolumes({ VolumeIds: [made] })).Volumes[0].State).toBe("available");
});

test("an outage stalls snapshots of its volumes, and fast restores into it", async ({ cloud }) => {
  const { zone, ec2, admin } = cloud;
  const done = await ec2.createSnapshot({ VolumeId: await cloud.newVolume() });
  const VolumeId = await cloud.newVolume();
  await admin.event({ type: "zone-outage", zone });
  const { SnapshotId } = await ec2.createSnapshot({ VolumeId });
  await ec2.deleteVolume({ VolumeId });
  await ec2.enableFastSnapshotRestores({
    SourceSnapshotIds: [done.SnapshotId],
    AvailabilityZones: [zone, "us-east-1b"],
  });
  expect((await cloud.settle()).stalled.map((it) => it.resource)).toEqual([SnapshotId, VolumeId, done.SnapshotId]);
  await admin.event({ type: "zone-recovery", zone });
  expect((await cloud.settle()).stalled).toEqual([]);
});

test("recovery leaves a fault's hold, and deleting the fault leaves an outage's", async ({ cloud }) => {
  const { zone, admin } = cloud;
  await admin.addFault({ match: { action: "CreateVolume" }, effect: { type: "stall" } });
  await admin.event({ type: "zone-outage", zone });
  await cloud.newVolume();
  await admin.event({ type: "zone-recovery", zone });
  expect((await cloud.settle()).stalled).toMatchObject([{ reason: "fault" }]);
  await admin.event({ type: "zone-outage", zone });
  await admin.deleteFaults();
  expect((await cloud.settle()).stalled).toMatchObject([{ reason: "zone-outage" }]);
});
