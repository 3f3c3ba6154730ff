import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test("every usable name attaches and reads back as it was written", async ({ cloud }) => {
  const node = await cloud.node();
  const devices = ["/dev/sdb", "/dev/sdz", "/dev/xvdb", "/dev/xvdaa", "/dev/xvddx", "/dev/sda2", "xvdh"];
  for (const device of devices) await cloud.attachNewVolume(node, device);
  await cloud.settle();
  const mappings = (await cloud.instance(node)).BlockDeviceMappings.slice(1);
  expect(mappings.map((it) => [it.DeviceName, it.Ebs.Status])).toEqual(devices.map((it) => [it, "attached"]));
});

test.for(["/dev/sdf1", "/dev/sdaa", "/dev/xvddy", "/dev/nvme1n1", "/dev/SDF", "/dev/sdf\n"])(
  "%j is no name",
  async (device, { cloud }) => {
    expect((await refusal(cloud.attachNewVolume(await cloud.node(), device))).message).toContain(
      "not a valid EBS device name",
    );
  },
);

test.for([
  ["m5.large", "/dev/sdf", "sdf"],
  ["m5.large", "/dev/sda", "/dev/sda1"],
  ["m4.large", "/dev/sdf", "/dev/xvdf"],
])("on an %s, %s takes the name %s", async ([type, first, second], { cloud }) => {
  const node = await cloud.node(type);
  await cloud.attachNewVolume(node, first);
  expect((await refusal(cloud.attachNewVolume(node, second))).message).toContain(`${second} is already in use`);
});

test("on Xen, sdf after xvdf hangs until xvdf is detached", async ({ cloud }) => {
  const node = await cloud.node("m4.large");
  const first = await cloud.attachNewVolume(node, "/dev/xvdf");
  const second = await cloud.attachNewVolume(node, "/dev/sdf");
  await cloud.advance("1h");
  expect(await cloud.attachmentState(second)).toBe("attaching");
  await cloud.ec2.detachVolume({ VolumeId: first });
  await cloud.settle();
  expect(await cloud.attachmentState(second)).toBe("attached");
});
