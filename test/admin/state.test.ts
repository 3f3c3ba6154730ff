import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

const byId = (state) => ({ ...state, volumes: [...state.volumes].sort((a, b) => a.id.localeCompare(b.id)) });

async function expectRoundTrip(cloud, copy) {
  const state = await cloud.admin.state();
  await copy.admin.reset(state);
  expect(byId(await copy.admin.state())).toEqual(byId(state));
}

test("instances and volumes in every state come back as they were", async ({ cloud, start }) => {
  const { zone, admin, ec2 } = cloud;
  const [a, b] = [await cloud.node(), await cloud.node("m7g.large", { networkInterfaces: 3 })];
  await admin.seed({
    instances: ["pending", "stopping", "stopped", "shutting-down", "terminated"].map((state) => ({ zone, state })),
    volumes: [
      ...["creating", "deleting", "error"].map((state) => ({ zone, state })),
      ...["attaching", "detaching", "busy"].map((state) => ({ zone, attach: { instance: a, state } })),
      { zone, type: "io2", multiAttach: true, attach: [{ instance: a }, { instance: b }] },
      { zone: "eu-west-1a", type: "gp3", encrypted: true, tags: { a: "<b>" } },
    ],
    faults: [{ match: { action: "DeleteVolume" }, effect: { type: "drop" } }],
  });
  await ec2.runInstances({ ImageId: await cloud.image(), InstanceType: "t3.micro", MinCount: 2, MaxCount: 2 });
  const copy = await start();
  await expectRoundTrip(cloud, copy);
  await Promise.all([cloud.settle(), copy.settle()]);
  expect(byId(await copy.admin.state())).toEqual(byId(await admin.state()));
});

test.for(["stall", "refuse"])(
  "an attachment over the limit still stalls under %s",
  async (overLimit, { cloud, start }) => {
    const node = await cloud.fullNode("m6i.large", { overLimit: "stall" });
    const extra = await cloud.attachNewVolume(node.id, "/dev/xvdcz");
    await cloud.admin.changeSettings({ overLimit });
    const copy = await start();
    await expectRoundTrip(cloud, copy);
    expect((await copy.settle()).stalled).toMatchObject([
      { resource: extra, instance: node.id, reason: "no-free-slot" },
    ]);
    await copy.ec2.detachVolume({ VolumeId: node.dataVolumes[0] });
    await copy.settle();
    expect(await copy.attachmentState(extra)).toBe("attached");
  },
);

test("no instance loses its address to another's second interface", async ({ cloud, start }) => {
  await cloud.admin.seed({ instances: [{ count: 100, zone: cloud.zone, networkInterfaces: 3, rootVolume: false }] });
  await expectRoundTrip(cloud, await start({ randomSeed: 7 }));
});
