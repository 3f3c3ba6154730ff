import { expect } from "vitest";
import { refusal } from "../support/fixtures.ts";
import { NODE, OTHER_VOLUME, recipe, VOLUME } from "./cookbook-recipe.ts";

const attach = ({ ec2 }, VolumeId, Device) => ec2.attachVolume({ VolumeId, InstanceId: NODE, Device });

/** Attaches every free volume to the node, and gives their ids. */
async function attachAll(cloud) {
  const { Volumes } = await cloud.ec2.describeVolumes({ Filters: [{ Name: "status", Values: ["available"] }] });
  const ids = Volumes.map((volume) => volume.VolumeId);
  for (const [i, id] of ids.entries()) await attach(cloud, id, `/dev/xvdb${String.fromCharCode(97 + i)}`);
  await cloud.advance("1h");
  return ids;
}

const stuckOf = async (truth) =>
  (await truth.volumes()).filter((volume) => volume.attach?.state === "attaching").map(({ id }) => id);

async function reuseName(cloud) {
  await cloud.ec2.detachVolume({ VolumeId: VOLUME, Force: true });
  await cloud.settle();
  await attach(cloud, OTHER_VOLUME, "/dev/xvdba");
  await cloud.advance("1h");
}

recipe("reused-device-name", "the next volume on the name hangs until a reboot", async (cloud, truth) => {
  await reuseName(cloud);
  expect(await cloud.attachmentState(OTHER_VOLUME)).toBe("attaching");
  expect(await stuckOf(truth)).toEqual([OTHER_VOLUME]);
  expect(await truth.requests("AttachVolume")).toMatchObject([{ status: 200, faults: [] }]);

  await cloud.ec2.rebootInstances({ InstanceIds: [NODE] });
  await cloud.settle();
  expect(await cloud.attachmentState(OTHER_VOLUME)).toBe("attached");
});

recipe("reused-device-name", "another name works", async (cloud, truth) => {
  await reuseName(cloud);
  expect(await cloud.attachmentState(OTHER_VOLUME)).toBe("attaching");
  await cloud.ec2.detachVolume({ VolumeId: OTHER_VOLUME });
  await cloud.settle();
  await attach(cloud, OTHER_VOLUME, "/dev/xvdbb");
  await cloud.settle();
  expect((await truth.volume(OTHER_VOLUME)).attach).toMatchObject({ device: "/dev/xvdbb", state: "attached" });
});

recipe("slots-eaten-by-interfaces", "the 25th volume is accepted and waits for a slot", async (cloud, truth) => {
  const ids = await attachAll(cloud);
  expect(await cloud.attachmentState(ids[24])).toBe("attaching");
  expect(await truth.outcomes("AttachVolume")).toEqual(Array(25).fill(200));
  expect(await stuckOf(truth)).toEqual([ids[24]]);

  await cloud.ec2.detachVolume({ VolumeId: ids[0] });
  await cloud.settle();
  expect(await cloud.attachmentState(ids[24])).toBe("attached");
});

recipe("slow-attach", "the retry fails and the first attachment succeeds", async (cloud, truth) => {
  await attach(cloud, VOLUME, "/dev/xvdba");
  await cloud.advance("15s");
  expect(await cloud.attachmentState(VOLUME)).toBe("attaching");
  expect((await refusal(attach(cloud, VOLUME, "/dev/xvdba"))).code).toBe("VolumeInUse");

  await cloud.advance("6s");
  expect((await truth.volume(VOLUME)).attach).toMatchObject({ instance: NODE, state: "attached" });
  expect(await truth.requests("AttachVolume")).toMatchObject([{ faults: ["fault-1"] }, { faults: [] }]);
});

recipe("reads-go-back", "the old device name passes for the result of a new attach", async (cloud, truth) => {
  await cloud.advance("5m");
  await cloud.ec2.detachVolume({ VolumeId: VOLUME });
  await cloud.settle();
  expect(await cloud.attachmentState(VOLUME)).toBe("detached");

  await attach(cloud, VOLUME, "/dev/xvdbb");
  await cloud.settle();
  expect((await cloud.volume(VOLUME)).Attachments).toMatchObject([{ Device: "/dev/xvdba", State: "attached" }]);
  expect((await truth.volume(VOLUME)).attach).toMatchObject({ device: "/dev/xvdbb", state: "attached" });
  expect(await truth.requests("DescribeVolumes")).toMatchObject([{ faults: [] }, { faults: ["fault-1"] }]);
});

recipe("attach-skipped", "a free volume is listed again, so the client does not attach it", async (cloud, truth) => {
  const mapping = async () => (await cloud.instance(NODE)).BlockDeviceMappings.find((it) => it.Ebs.VolumeId === VOLUME);
  await cloud.ec2.detachVolume({ VolumeId: VOLUME });
  await cloud.advance("35s");
  expect(await mapping()).toBeUndefined();

  const listed = await mapping();
  if (!listed) await attach(cloud, VOLUME, "/dev/xvdbb");
  expect(listed.Ebs.Status).toBe("detaching");
  expect((await truth.volume(VOLUME)).state).toBe("available");
  expect(await truth.requests("AttachVolume")).toEqual([]);
});

recipe("late-detach", "the volume comes free after the client has given up", async (cloud, truth) => {
  await cloud.ec2.detachVolume({ VolumeId: VOLUME });
  await cloud.advance("30m");
  expect(await cloud.volume(VOLUME)).toMatchObject({ State: "in-use", Attachments: [{ State: "busy" }] });
  expect((await refusal(attach(cloud, VOLUME, "/dev/xvdba"))).code).toBe("VolumeInUse");

  await cloud.admin.deleteFault("fault-1");
  await cloud.settle();
  expect((await truth.volume(VOLUME)).state).toBe("available");
  expect(await truth.outcomes("DetachVolume")).toEqual([200]);
});

recipe("late-metadata", "a client that guesses one interface attaches two volumes too many", async (cloud, truth) => {
  const { url } = await cloud.admin.openMetadata(NODE);
  const interfaces = () => fetch(new URL("/latest/meta-data/network/interfaces/macs/", url));
  for (let attempt = 0; attempt < 3; attempt++) expect((await interfaces()).status).toBe(503);

  const ids = await attachAll(cloud);
  expect(ids).toHaveLength(26);
  expect(await cloud.attachmentState(ids[24])).toBe("attaching");
  expect(await stuckOf(truth)).toEqual(ids.slice(24));
  expect((await (await interfaces()).text()).trim().split("\n")).toHaveLength(3);
  expect(await truth.outcomes("InstanceMetadata")).toEqual([...Array(3).fill("Unavailable"), 200]);
});
