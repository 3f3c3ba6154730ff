import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

async function statesOf(cloud, ids) {
  await cloud.advance("1h");
  return Promise.all(ids.map(cloud.attachmentState));
}

const limits = [
  ["m5.large", 27],
  ["m5d.large", 26],
  ["m5.metal", 31],
  ["m7i.large", 32],
  ["m7i.48xlarge", 128],
  ["m4.large", 40],
];

test.for(limits)("an %s refuses more than %i volumes", async ([type, limit], { cloud }) => {
  const node = await cloud.fullNode(type);
  expect(await refusal(cloud.attachNewVolume(node.id, "/dev/sdz"))).toMatchObject({
    code: "AttachmentLimitExceeded",
    message: expect.stringContaining(`up to ${limit} devices`),
  });
  const { BlockDeviceMappings } = await cloud.instance(node.id);
  expect(BlockDeviceMappings.map((it) => it.Ebs.Status)).toEqual(Array(limit).fill("attached"));
});

test.for(limits)("with overLimit stall, an %s leaves a volume beyond %i attaching", async ([type], { cloud }) => {
  const node = await cloud.fullNode(type, { overLimit: "stall" });
  expect(await statesOf(cloud, [await cloud.attachNewVolume(node.id, "/dev/sdz")])).toEqual(["attaching"]);
});

test.for([
  ["m5.large", 27, "refuse", "attaching"],
  ["m5.large", 27, "stall", "attaching"],
  ["m7i.large", 32, "refuse", "attached"],
  ["m4.large", 40, "refuse", "attached"],
])(
  "with a second interface, an %s's volume %i under %s ends %s",
  async ([type, limit, overLimit, state], { cloud }) => {
    await cloud.admin.seed({ settings: { overLimit } });
    const node = await cloud.node(type, { networkInterfaces: 2, volumes: [{ count: limit - 2 }] });
    expect(await statesOf(cloud, [await cloud.attachNewVolume(node)])).toEqual([state]);
  },
);

test("a stalled attachment counts toward the maximum", async ({ cloud }) => {
  const node = await cloud.node("m5.large", { networkInterfaces: 2, volumes: [{ count: 25 }] });
  await cloud.attachNewVolume(node);
  expect((await refusal(cloud.attachNewVolume(node, "/dev/sdg"))).code).toBe("AttachmentLimitExceeded");
});

test("a slot is free when its detach has ended, and not before", async ({ cloud }) => {
  const node = await cloud.fullNode("m5.large");
  const request = { VolumeId: await cloud.newVolume(), InstanceId: node.id, Device: "/dev/sdf" };
  await cloud.ec2.detachVolume({ VolumeId: node.dataVolumes[0] });
  expect((await refusal(cloud.ec2.attachVolume(request))).code).toBe("AttachmentLimitExceeded");
  await cloud.settle();
  await cloud.ec2.attachVolume(request);
  expect(await statesOf(cloud, [request.VolumeId])).toEqual(["attached"]);
});

test("stalled attachments complete oldest first, and one that is detached frees no slot", async ({ cloud }) => {
  const node = await cloud.fullNode("m5.large", { overLimit: "stall" });
  const stalled = [];
  for (const device of ["sdz", "sdy", "sdx"]) stalled.push(await cloud.attachNewVolume(node.id, device));

  await cloud.ec2.detachVolume({ VolumeId: stalled[0] });
  expect(await statesOf(cloud, stalled)).toEqual(["detached", "attaching", "attaching"]);
  await cloud.ec2.detachVolume({ VolumeId: node.dataVolumes[0] });
  expect(await statesOf(cloud, stalled)).toEqual(["detached", "attached", "attaching"]);
  await cloud.ec2.terminateInstances({ InstanceIds: [node.id] });
  expect(await statesOf(cloud, stalled)).toEqual(["detached", "detached", "detached"]);
});

test("a volume detached while attaching is never attached", async ({ cloud }) => {
  const VolumeId = await cloud.attachNewVolume(await cloud.node());
  await cloud.advance("150ms");
  await cloud.ec2.detachVolume({ VolumeId });
  await cloud.advance("100ms");
  expect(await cloud.attachmentState(VolumeId)).toBe("detaching");
  expect(await statesOf(cloud, [VolumeId])).toEqual(["detached"]);
});
