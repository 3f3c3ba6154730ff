import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const add = (cloud, action, effect, when?) => cloud.admin.addFault({ match: { action }, when, effect });
const create = (cloud) => cloud.ec2.createVolume({ AvailabilityZone: cloud.zone, Size: 1 });
const volumes = async (cloud) => (await cloud.admin.state()).volumes;

test("a spent stall holds until it is deleted, and then the usual delay runs", async ({ cloud }) => {
  const { id } = await add(cloud, "AttachVolume", { type: "stall" }, { times: 1 });
  const volume = await cloud.attachNewVolume(await cloud.node());
  await cloud.advance("1h");
  expect((await cloud.admin.deleteFault(id)).hits).toBe(1);
  expect(await cloud.attachmentState(volume)).toBe("attaching");
  await cloud.advance("200ms");
  expect(await cloud.attachmentState(volume)).toBe("attached");
});

test("a stall can be backdated, and end by itself", async ({ cloud }) => {
  await add(cloud, "AttachVolume", { type: "stall", for: "1m", backdate: "1h" });
  const volume = await cloud.attachNewVolume(await cloud.node());
  await cloud.advance("1m");
  const [{ State, AttachTime }] = (await cloud.volume(volume)).Attachments;
  expect([State, AttachTime.toISOString().slice(0, 19)]).toEqual(["attaching", "2025-12-31T23:00:00"]);
  await cloud.advance("200ms");
  expect(await cloud.attachmentState(volume)).toBe("attached");
});

test("a detach cancels a stalled attachment, and can itself stall as busy", async ({ cloud }) => {
  await add(cloud, "AttachVolume", { type: "stall" });
  const { id } = await add(cloud, "DetachVolume", { type: "stall", state: "busy" });
  const volume = await cloud.attachNewVolume(await cloud.node());
  await cloud.ec2.detachVolume({ VolumeId: volume });
  await cloud.advance("1h");
  expect(await cloud.attachmentState(volume)).toBe("busy");
  await cloud.admin.deleteFault(id);
  expect((await cloud.settle()).stalled).toEqual([]);
  expect(await cloud.attachmentState(volume)).toBe("detached");
});

test.for([
  [undefined, ["error"]],
  ["vanish", []],
])("a new volume fails with the outcome %s", async ([outcome, states], { cloud }) => {
  await add(cloud, "CreateVolume", { type: "fail", outcome });
  await cloud.newVolume();
  expect((await volumes(cloud)).map((it) => it.state)).toEqual(states);
});

test("a failed attachment falls back, and a failed launch ends terminated", async ({ cloud }) => {
  await add(cloud, "AttachVolume", { type: "fail" });
  await add(cloud, "RunInstances", { type: "fail" });
  const volume = await cloud.attachNewVolume(await cloud.node());
  const { Instances } = await cloud.ec2.runInstances({ ImageId: await cloud.image(), MinCount: 1, MaxCount: 1 });
  await cloud.settle();
  expect(await cloud.volume(volume)).toMatchObject({ State: "available", Attachments: [] });
  expect((await cloud.instance(Instances[0].InstanceId)).State.Name).toBe("terminated");
});

test.for([
  [{}, { status: 500, code: "InternalError" }, 0],
  [{ code: "RequestLimitExceeded" }, { status: 503, message: "Request limit exceeded." }, 0],
  [{ code: "Odd", message: "<a&b>", status: 418, phase: "after" }, { status: 418, code: "Odd", message: "<a&b>" }, 1],
])("the error %j", async ([effect, answer, made], { cloud }) => {
  await add(cloud, "CreateVolume", { type: "error", ...effect });
  expect(await refusal(create(cloud))).toMatchObject(answer);
  expect(await volumes(cloud)).toHaveLength(made);
});

test.for([
  ["before", 0],
  ["after", 1],
])("a drop %s the action", async ([phase, made], { cloud }) => {
  await add(cloud, "CreateVolume", { type: "drop", phase });
  expect((await refusal(create(cloud))).code).toBe("ECONNRESET");
  expect(await volumes(cloud)).toHaveLength(made);
});

test.for([
  ["before", 0],
  ["after", 1],
])("latency %s the action holds that request alone", async ([phase, made], { cloud }) => {
  const { id } = await add(cloud, "CreateVolume", { type: "latency", delay: "1h", phase });
  const held = create(cloud).catch(() => "cut off");
  await cloud.admin.wait({ fault: id, hits: 1 });
  expect((await cloud.ec2.describeVolumes({})).Volumes).toHaveLength(made);
  await cloud.close();
  expect(await held).toBe("cut off");
});

test("a delayed request goes on to its action and the other faults", async ({ cloud }) => {
  await add(cloud, "CreateVolume", { type: "latency", delay: "1ms" });
  await add(cloud, "CreateVolume", { type: "fail" });
  expect((await cloud.volume(await cloud.newVolume())).State).toBe("error");
  expect((await cloud.admin.faults()).faults.map((it) => it.hits)).toEqual([1, 1]);
});

test("a stale read lives through the past, never before the seed", async ({ cloud }) => {
  const node = await cloud.node();
  await add(cloud, "Describe*", { type: "stale", by: "10s" });
  await cloud.advance("1s");
  const { VolumeId } = await create(cloud);
  expect((await cloud.instance(node)).State.Name).toBe("running");
  expect((await refusal(cloud.volume(VolumeId))).code).toBe("InvalidVolume.NotFound");
  await cloud.advance("10s");
  expect((await cloud.volume(VolumeId)).State).toBe("creating");
  await cloud.advance("1s");
  expect((await cloud.volume(VolumeId)).State).toBe("available");
});

test("a stale read misses what was made in the very instant of the seed", async ({ cloud }) => {
  await add(cloud, "DescribeVolumes", { type: "stale", by: "10s" });
  await create(cloud);
  expect((await cloud.ec2.describeVolumes({})).Volumes).toEqual([]);
});

test("a stale write does not find a young volume", async ({ cloud }) => {
  await add(cloud, "DeleteVolume", { type: "stale", by: "10s" });
  const VolumeId = await cloud.newVolume();
  expect((await refusal(cloud.ec2.deleteVolume({ VolumeId }))).code).toBe("InvalidVolume.NotFound");
  await cloud.advance("10s");
  await cloud.ec2.deleteVolume({ VolumeId });
  expect((await cloud.volume(VolumeId)).State).toBe("deleting");
});
