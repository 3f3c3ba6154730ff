import { expect } from "vitest";
import { parseStringPromise } from "xml2js";
import { LOST_NODE, NODE, recipe, VOLUME } from "../clients/ebs-csi-recipes.ts";
import { test } from "../support/fixtures.ts";

// The parameters that the EBS CSI driver v1.54.0 and v1.55.0 sent on two recipes, as the request journal recorded them.
const sent = {
  describeBothNodes: `Action=DescribeInstances&InstanceId.1=${LOST_NODE}&InstanceId.2=${NODE}`,
  describeLostNode: `Action=DescribeInstances&InstanceId.1=${LOST_NODE}`,
  describeNode: `Action=DescribeInstances&InstanceId.1=${NODE}`,
  describeVolume: `Action=DescribeVolumes&VolumeId.1=${VOLUME}`,
  attachVolume: `Action=AttachVolume&Device=%2Fdev%2Fxvdaa&InstanceId=${NODE}&VolumeId=${VOLUME}`,
  detachVolume: `Action=DetachVolume&InstanceId=${NODE}&VolumeId=${VOLUME}`,
};

async function send(cloud, body, expectedStatus = 200) {
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  const { status, text } = await cloud.post(`${body}&Version=2016-11-15`, { headers });
  expect(status, text).toBe(expectedStatus);
  return parseStringPromise(text, { explicitArray: false, explicitRoot: false });
}

const attachment = async (cloud) => (await send(cloud, sent.describeVolume)).volumeSet.item.attachmentSet.item;

async function devices(cloud) {
  const { blockDeviceMapping } = (await send(cloud, sent.describeNode)).reservationSet.item.instancesSet.item;
  return [blockDeviceMapping.item].flat().map(({ deviceName }) => deviceName);
}

test("on stuck-attachment, the requests of v1.54.0 never attach the volume, and those of v1.55.0 do", async ({
  start,
}) => {
  const cloud = await start({ seed: recipe("stuck-attachment") });
  expect(await devices(cloud)).not.toContain("/dev/xvdaa");
  await send(cloud, sent.attachVolume);
  const { attachTime } = await attachment(cloud);
  expect(Date.parse((await cloud.admin.clock()).now) - Date.parse(attachTime)).toBeGreaterThan(90_000);

  // v1.54.0 finds the volume on the instance, so each retry only polls.
  for (const pause of ["1s", "24h"]) {
    await cloud.advance(pause);
    expect(await devices(cloud)).toContain("/dev/xvdaa");
    expect(await attachment(cloud)).toMatchObject({ status: "attaching", attachTime });
  }

  // v1.55.0 detaches it.
  await send(cloud, sent.detachVolume);
  await cloud.settle();
  expect(await devices(cloud)).not.toContain("/dev/xvdaa");
  expect(await attachment(cloud)).toBeUndefined();
  await send(cloud, sent.attachVolume);
  await cloud.settle();
  expect(await devices(cloud)).toContain("/dev/xvdaa");
  expect(await attachment(cloud)).toMatchObject({ status: "attached", device: "/dev/xvdaa" });
});

test("on poisoned-batch, the batch of v1.54.0 always fails, and v1.55.0 can tell which id to take out", async ({
  start,
}) => {
  const cloud = await start({ seed: recipe("poisoned-batch") });
  await cloud.advance("2h");
  // v1.55.0 sets apart every id in this message, so it must not name the healthy node.
  const notFound = { Code: "InvalidInstanceID.NotFound", Message: `The instance ID '${LOST_NODE}' does not exist` };

  for (const body of [sent.describeBothNodes, sent.describeBothNodes]) {
    expect((await send(cloud, body, 400)).Errors.Error).toEqual(notFound);
  }

  expect(await devices(cloud)).not.toContain("/dev/xvdaa");
  expect((await send(cloud, sent.describeLostNode, 400)).Errors.Error).toEqual(notFound);
  await send(cloud, sent.attachVolume);
  await cloud.settle();
  expect(await attachment(cloud)).toMatchObject({ status: "attached", instanceId: NODE });
});
