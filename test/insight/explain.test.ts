import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test("a volume over the maximum: the limit, what holds each slot, and the way out", async ({ cloud }) => {
  const { id, dataVolumes } = await cloud.fullNode("m6i.large", { overLimit: "stall" });
  const extra = await cloud.attachNewVolume(id, "/dev/xvdcz");
  await cloud.advance("1h");
  const { slots, ...explanation } = await cloud.admin.explain(extra);
  expect(explanation).toMatchObject({
    reason: "no-free-slot",
    summary: `${extra} has been stuck attaching to ${id} for 60 min: this m6i.large takes at most 27 volumes, and it already has the root volume and 26 data volumes.`,
    remedy: `Detach 1 of the volumes that hold a slot on ${id}, or detach ${extra} and attach it to an instance with a free slot.`,
  });
  expect(slots).toMatchObject({ total: 28, free: 0, waiting: [{ id: extra, stalled: true }] });
  expect(slots.holders.map(({ kind }) => kind)).toEqual(["root", "interface", ...dataVolumes.map(() => "volume")]);
  expect((await cloud.admin.explain(id)).summary).toBe(`${id} has 1 stalled attachment. ${explanation.summary}`);

  await cloud.ec2.detachVolume({ VolumeId: dataVolumes[0] });
  await cloud.settle();
  expect((await cloud.admin.explain(extra)).summary).toBe(`${extra} is attached to ${id} as /dev/xvdcz.`);
});

test("a volume whose slot an interface took", async ({ cloud }) => {
  const instance = await cloud.node("m5.large", { networkInterfaces: 3 });
  await cloud.admin.seed({ volumes: [{ count: 24, zone: cloud.zone, attach: { instance } }] });
  const { summary } = await cloud.admin.explain(await cloud.attachNewVolume(instance, "/dev/xvdcz"));
  expect(summary).toContain("the root volume, 24 data volumes and 3 interfaces hold them all");
});

test("a device name that a forced detach freed", async ({ cloud }) => {
  await cloud.admin.changeSettings({ deviceNameReuse: "stall" });
  const node = await cloud.node();
  const VolumeId = await cloud.attachNewVolume(node);
  await cloud.settle();
  await cloud.ec2.detachVolume({ VolumeId, Force: true });
  expect(await cloud.admin.explain(await cloud.attachNewVolume(node))).toMatchObject({
    reason: "device-name-conflict",
    summary: expect.stringContaining("a forced detach freed /dev/sdf"),
    remedy: expect.stringContaining(`Reboot ${node}`),
  });
});

test("a detach that a fault keeps busy", async ({ cloud }) => {
  const node = await cloud.node();
  const VolumeId = await cloud.attachNewVolume(node);
  await cloud.settle();
  await cloud.admin.addFault({ match: { action: "DetachVolume" }, effect: { type: "stall", state: "busy" } });
  await cloud.ec2.detachVolume({ VolumeId });
  await cloud.advance("5m");
  expect(await cloud.admin.explain(VolumeId)).toMatchObject({
    reason: "fault",
    summary: `${VolumeId} has been stuck detaching from ${node} for 5 min: the fault fault-1 keeps it busy, as if it were still mounted.`,
    remedy: `Delete fault-1, or reboot ${node}, or force the detach.`,
  });
});

test("a creation in a zone with an outage", async ({ cloud }) => {
  await cloud.admin.event({ type: "zone-outage", zone: cloud.zone });
  expect(await cloud.admin.explain(await cloud.newVolume())).toMatchObject({
    state: "creating",
    reason: "zone-outage",
    remedy: "Send the event zone-recovery for us-east-1a.",
  });
});

test("a snapshot stalls in its volume's zone", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume();
  await cloud.settle();
  await cloud.admin.event({ type: "zone-outage", zone: cloud.zone });
  const { SnapshotId } = await cloud.ec2.createSnapshot({ VolumeId });
  const { now } = await cloud.admin.clock();

  expect(await cloud.admin.explain(SnapshotId)).toMatchObject({
    summary: `${SnapshotId} is stuck in the state pending: us-east-1a has had an outage since ${now}.`,
    remedy: "Send the event zone-recovery for us-east-1a.",
  });
  expect((await cloud.admin.overview()).zones[0]).toMatchObject({ name: "us-east-1a", stalled: 1 });
});

test("a volume that the client looks for in another region", async ({ cloud }) => {
  const id = await cloud.newVolume();
  expect((await cloud.admin.explain(id)).reason).toBeUndefined();
  expect((await cloud.admin.explain(id, "eu-west-1")).reason).toBe("other-region");
  await refusal(cloud.client({ region: "us-west-2" }).describeVolumes({ VolumeIds: [id] }));
  expect((await cloud.admin.explain(id)).summary).toBe(
    `${id} is in us-east-1, so a client in us-west-2 does not find it.`,
  );
});

async function summaryOfDeleted(cloud, id) {
  await cloud.settle();
  const { state, reason, summary } = await cloud.admin.explain(id);
  expect([state, reason]).toEqual(["deleted", "deleted"]);
  return summary;
}

test("a volume that a call deleted", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume();
  const { now } = await cloud.admin.clock();
  const { $metadata } = await cloud.ec2.deleteVolume({ VolumeId });
  expect(await summaryOfDeleted(cloud, VolumeId)).toBe(
    `${VolumeId} was deleted at ${now} by DeleteVolume (request ${$metadata.requestId}).`,
  );
});

test("a volume that an event deleted", async ({ cloud }) => {
  const volume = await cloud.newVolume();
  await cloud.admin.event({ type: "delete-volume", volume });
  expect(await summaryOfDeleted(cloud, volume)).toMatch(/by the event delete-volume\.$/);
});

test("a terminated instance and its root volume", async ({ cloud }) => {
  const node = await cloud.node();
  const root = (await cloud.instance(node)).BlockDeviceMappings[0].Ebs.VolumeId;
  await cloud.ec2.terminateInstances({ InstanceIds: [node] });
  expect(await summaryOfDeleted(cloud, root)).toContain(`when ${node} ended, as it was marked DeleteOnTermination`);
  expect((await cloud.admin.explain(node)).summary).toMatch(/was terminated at \S+ by TerminateInstances/);
  await cloud.advance("2h");
  expect(await summaryOfDeleted(cloud, node)).toMatch(/by TerminateInstances .*, and EC2 no longer lists it/);
});

test("an instance whose launch failed", async ({ cloud }) => {
  await cloud.admin.addFault({ match: { action: "RunInstances" }, effect: { type: "fail" } });
  const { Instances } = await cloud.ec2.runInstances({ ImageId: await cloud.image(), MinCount: 1, MaxCount: 1 });
  await cloud.settle();
  expect((await cloud.admin.explain(Instances[0].InstanceId)).summary).toMatch(/when its launch failed\.$/);
});

test("a volume that vanished", async ({ cloud }) => {
  await cloud.admin.addFault({ match: { action: "CreateVolume" }, effect: { type: "fail", outcome: "vanish" } });
  expect(await summaryOfDeleted(cloud, await cloud.newVolume())).toMatch(/vanished at .* because of a fault\.$/);
});

test("an id that the account never had, or that another account has", async ({ cloud }) => {
  for (const id of ["vol-0123456789abcdef0", "nonsense"]) {
    expect(await refusal(cloud.admin.explain(id))).toMatchObject({
      status: 404,
      message: `this account has no ${id}, and no record that it ever had`,
    });
  }
  const other = cloud.client({ account: "111111111111" });
  const { VolumeId } = await other.createVolume({ AvailabilityZone: cloud.zone, Size: 1 });
  expect((await refusal(cloud.admin.explain(VolumeId))).message).toContain("is in account 111111111111");
});

test("a history has requests, transitions, faults and events in order, and a run of polls once", async ({ cloud }) => {
  const node = await cloud.node();
  await cloud.admin.addFault({ match: { action: "AttachVolume" }, effect: { type: "stall", for: "1m" } });
  const volume = await cloud.attachNewVolume(node);
  for (let i = 0; i < 3; i++) await cloud.volume(volume);
  await cloud.advance("2m");
  await refusal(cloud.ec2.deleteVolume({ VolumeId: volume }));
  await cloud.admin.event({ type: "force-detach", volume });
  await cloud.volume(volume);
  await cloud.settle();

  const { history } = await cloud.admin.explain(volume);
  expect(history.map(({ kind, name, state, times }) => [kind, name, state ?? times])).toEqual([
    ["request", "CreateVolume", "creating"],
    ["transition", "create-volume", "available"],
    ["request", "AttachVolume", "attaching"],
    ["fault", "fault-1", undefined],
    ["request", "DescribeVolumes", 3],
    ["transition", "attach-volume", "attached"],
    ["request", "DeleteVolume", undefined],
    ["event", "force-detach", "detaching"],
    ["request", "DescribeVolumes", undefined],
    ["transition", "detach-volume", "available"],
  ]);
});
