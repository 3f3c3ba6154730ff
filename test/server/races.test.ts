import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

const CLIENTS = 64;

/** Sends an attachment from each client at once, and counts the outcomes. */
async function race(cloud, requestOf) {
  const counts = {};
  const attach = async (_, i) => {
    const outcome = await cloud
      .client()
      .attachVolume(requestOf(i))
      .then(
        () => "won",
        (error) => error.Code,
      );
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  };
  await Promise.all(Array.from({ length: CLIENTS }, attach));
  await cloud.settle();
  return counts;
}

const spareVolumes = async ({ admin, zone }) => (await admin.seed({ volumes: [{ zone, count: CLIENTS }] })).volumes;
const deviceOf = (i) => `/dev/xvd${"bcd"[Math.floor(i / 26)]}${String.fromCharCode(97 + (i % 26))}`;
const statesOf = async ({ ec2 }, VolumeIds) =>
  (await ec2.describeVolumes({ VolumeIds })).Volumes.flatMap((it) => it.Attachments.map(({ State }) => State));

test.for(["at once", "held by latency"])(
  "of 64 clients that want one volume %s, one wins",
  async (how, { start, folder }) => {
    const cloud = await start({ data: folder });
    const { instances } = await cloud.admin.seed({ instances: [{ zone: cloud.zone, count: CLIENTS }] });
    const VolumeId = await cloud.newVolume();
    if (how !== "at once") await cloud.admin.addFault({ effect: { type: "latency", delay: "20ms" } });
    const counts = await race(cloud, (i) => ({ VolumeId, InstanceId: instances[i], Device: "/dev/sdf" }));
    expect(counts).toEqual({ won: 1, VolumeInUse: 63 });
    expect(await statesOf(cloud, [VolumeId])).toEqual(["attached"]);
  },
);

test("of 64 clients that want one device name, one wins", async ({ cloud }) => {
  const [InstanceId, volumes] = [await cloud.node(), await spareVolumes(cloud)];
  const counts = await race(cloud, (i) => ({ VolumeId: volumes[i], InstanceId, Device: "/dev/sdf" }));
  expect(counts).toEqual({ won: 1, InvalidParameterValue: 63 });
  expect(await statesOf(cloud, volumes)).toEqual(["attached"]);
});

test("of 64 clients that want the last slot, one wins", async ({ cloud }) => {
  const { id, dataVolumes } = await cloud.fullNode("m5.large");
  await cloud.ec2.detachVolume({ VolumeId: dataVolumes[0] });
  await cloud.settle();
  const volumes = await spareVolumes(cloud);
  const taken = (await cloud.instance(id)).BlockDeviceMappings.map((it) => it.DeviceName);
  const free = Array.from({ length: 78 }, (_, i) => deviceOf(i)).filter((name) => !taken.includes(name));
  const counts = await race(cloud, (i) => ({ VolumeId: volumes[i], InstanceId: id, Device: free[i % free.length] }));
  expect(counts).toEqual({ won: 1, AttachmentLimitExceeded: 63 });
  expect(await statesOf(cloud, volumes)).toEqual(["attached"]);
});
