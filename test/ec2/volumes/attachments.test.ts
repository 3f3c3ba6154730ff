import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

const Device = "/dev/sdf";

test("the volume and the instance agree through an attach and a detach", async ({ cloud }) => {
  const node = await cloud.node();
  const VolumeId = await cloud.attachNewVolume(node);
  const views = async () => [
    (await cloud.volume(VolumeId)).State,
    await cloud.attachmentState(VolumeId),
    (await cloud.instance(node)).BlockDeviceMappings[1]?.Ebs.Status,
  ];
  expect(await views()).toEqual(["in-use", "attaching", "attaching"]);
  await cloud.settle();
  expect(await views()).toEqual(["in-use", "attached", "attached"]);
  await cloud.ec2.detachVolume({ VolumeId });
  expect(await views()).toEqual(["in-use", "detaching", "detaching"]);
  await cloud.settle();
  expect(await views()).toEqual(["available", "detached", undefined]);
});

test("a retry of an attach is refused", async ({ cloud }) => {
  const InstanceId = await cloud.node();
  const VolumeId = await cloud.attachNewVolume(InstanceId);
  expect((await refusal(cloud.ec2.attachVolume({ VolumeId, InstanceId, Device }))).code).toBe("VolumeInUse");
});

test.for([
  ["pending", "available", "is not 'running'."],
  ["stopping", "available", "is not 'running'."],
  ["terminated", "available", "is not 'running'."],
  ["running", "creating", "is not 'available'."],
  ["running", "deleting", "is not 'available'."],
])("a %s instance does not take a volume that is %s", async ([state, volumeState, message], { cloud }) => {
  const InstanceId = await cloud.node("m5.large", { state });
  const [VolumeId] = (await cloud.admin.seed({ volumes: [{ zone: cloud.zone, state: volumeState }] })).volumes;
  expect(await refusal(cloud.ec2.attachVolume({ VolumeId, InstanceId, Device }))).toMatchObject({
    code: "IncorrectState",
    message: expect.stringContaining(message),
  });
});

test("a detach that names another instance or device changes nothing", async ({ cloud }) => {
  const VolumeId = await cloud.attachNewVolume(await cloud.node());
  await cloud.settle();
  for (const wrong of [{ InstanceId: await cloud.node() }, { Device: "/dev/sdg" }]) {
    expect((await refusal(cloud.ec2.detachVolume({ VolumeId, ...wrong }))).code).toBe("InvalidAttachment.NotFound");
  }
  expect(await cloud.attachmentState(VolumeId)).toBe("attached");
});

test.for([
  ["detachVolume", {}, "busy"],
  ["detachVolume", { Force: true }, "detached"],
  ["rebootInstances", {}, "detached"],
  ["stopInstances", {}, "detached"],
])("%s %j leaves a busy volume %s", async ([call, request, state], { cloud }) => {
  const instance = await cloud.node();
  const { volumes } = await cloud.admin.seed({ volumes: [{ zone: cloud.zone, attach: { instance, state: "busy" } }] });
  await cloud.ec2[call]({ VolumeId: volumes[0], InstanceIds: [instance], ...request });
  await cloud.settle();
  expect(await cloud.attachmentState(volumes[0])).toBe(state);
});

const shared = { VolumeType: "io2", Size: 4, Iops: 100, MultiAttachEnabled: true };

test("a Multi-Attach volume takes 16 instances, and is in use until the last lets go", async ({ cloud }) => {
  const [extra, ...nodes] = (await cloud.admin.seed({ instances: [{ count: 17, zone: cloud.zone }] })).instances;
  const VolumeId = await cloud.newVolume(shared);
  const attach = (InstanceId) => cloud.ec2.attachVolume({ VolumeId, InstanceId, Device });
  for (const node of nodes) await attach(node);
  expect((await refusal(attach(nodes[0]))).code).toBe("VolumeInUse");
  expect((await refusal(attach(extra))).code).toBe("AttachmentLimitExceeded");
  expect((await refusal(cloud.ec2.detachVolume({ VolumeId }))).code).toBe("MissingParameter");

  for (const InstanceId of nodes) {
    expect((await cloud.volume(VolumeId)).State).toBe("in-use");
    await cloud.ec2.detachVolume({ VolumeId, InstanceId });
    await cloud.settle();
  }
  expect((await cloud.volume(VolumeId)).State).toBe("available");
});

test.for([
  ["m4.large", Device, "UnsupportedOperation"],
  ["m5.large", "/dev/xvda", "InvalidParameterCombination"],
])("a Multi-Attach volume does not go on an %s at %s", async ([type, device, code], { cloud }) => {
  const node = await cloud.node(type, { state: "stopped", rootVolume: false });
  expect((await refusal(cloud.attachNewVolume(node, device, shared))).code).toBe(code);
});
