import { buildDriverFirst, failedRetry, overfillNode, test } from "./driver-fixtures.ts";

buildDriverFirst();

const NODE = "i-09f01efff96b2f7d4";

test.concurrent("on attach-stall, 26 of 27 publishes succeed and one never does", async ({ world, driver, expect }) => {
  const cloud = await world("attach-stall");
  const { csi } = await driver(cloud, { flags: ["--batching"] });

  const { published, failed } = await overfillNode(csi, NODE);
  expect(published).toBe(26);
  const [{ volume }] = failed;

  expect((await failedRetry(csi, volume, NODE)).message).toMatch(/deadline/i);
  await cloud.advance("24h");
  expect(await cloud.attachmentState(volume)).toBe("attaching");
});

test.concurrent("v1.26.1 answers the retry with the incident's error", async ({ world, driver, expect, skip }) => {
  const program = process.env.EBS_CSI_V1_26_1;
  skip(!program, "EBS_CSI_V1_26_1 does not name a build of that release");
  const cloud = await world("attach-stall");
  const { csi } = await driver(cloud, { program });

  const { published, failed } = await overfillNode(csi, NODE);
  expect(published).toBe(26);

  expect(await failedRetry(csi, failed[0].volume, NODE)).toMatchObject({
    code: "INTERNAL",
    message: expect.stringContaining("expected device to be attached but was attaching"),
  });
});

test.concurrent("the driver detaches a stuck volume, and its retry succeeds", async ({ world, driver, expect }) => {
  const cloud = await world("attach-stall");
  const { csi } = await driver(cloud, { flags: ["--batching"] });
  const { volumeId } = await csi.createVolume({ name: "pvc-stuck", zone: "us-west-1b" });
  // The driver gives up on an attachment that began over 90 s ago.
  const fault = await cloud.admin.addFault({
    match: { action: "AttachVolume" },
    when: { times: 1 },
    effect: { type: "stall", backdate: "2m" },
  });

  await expect(csi.publish(volumeId, NODE)).rejects.toThrow("stuck in attaching state");
  await cloud.admin.wait({ resource: volumeId, state: "available" });

  // The driver still holds the device name, so its next call attaches the volume again but reports a failure.
  await expect(csi.publish(volumeId, NODE)).rejects.toThrow("expected device to be attached but was detached");
  expect(await csi.publish(volumeId, NODE)).toBe("/dev/xvdaa");
  expect(await cloud.attachmentState(volumeId)).toBe("attached");
  expect((await cloud.admin.fault(fault.id)).hits).toBe(1);
});
