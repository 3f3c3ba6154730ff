import { createHash } from "node:crypto";
import { expect } from "vitest";
import { parseStringPromise } from "xml2js";
import { test } from "../support/fixtures.ts";

const NODE = "i-09f01efff96b2f7d4";

// The bodies that the EBS CSI driver v1.26.1 sent on `attach-stall`, as a proxy recorded them. Only names and ids vary.
const sent = {
  createVolume: (name) =>
    `Action=CreateVolume&AvailabilityZone=us-west-1b&ClientToken=${createHash("sha256").update(name).digest("hex")}` +
    "&Encrypted=false&MultiAttachEnabled=false&Size=1&TagSpecification.1.ResourceType=volume" +
    "&TagSpecification.1.Tag.1.Key=ebs.csi.aws.com%2Fcluster&TagSpecification.1.Tag.1.Value=true" +
    `&TagSpecification.1.Tag.2.Key=CSIVolumeName&TagSpecification.1.Tag.2.Value=${name}` +
    "&Version=2016-11-15&VolumeType=gp3",
  describeVolume: (id) => `Action=DescribeVolumes&Version=2016-11-15&VolumeId.1=${id}`,
  describeNode: () => `Action=DescribeInstances&InstanceId.1=${NODE}&Version=2016-11-15`,
  attachVolume: (id, device) =>
    `Action=AttachVolume&Device=%2Fdev%2F${device}&InstanceId=${NODE}&Version=2016-11-15&VolumeId=${id}`,
  detachVolume: (id) => `Action=DetachVolume&InstanceId=${NODE}&Version=2016-11-15&VolumeId=${id}`,
  deleteVolume: (id) => `Action=DeleteVolume&Version=2016-11-15&VolumeId=${id}`,
};
const DEVICES = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `xvda${letter}`).concat("xvdba");

test("the requests of the EBS CSI driver v1.26.1 get the answers that led to the incident's error", async ({
  start,
}) => {
  const cloud = await start({ seed: "attach-stall" });
  const send = async (body) => {
    const headers = { "Content-Type": "application/x-www-form-urlencoded; charset=utf-8" };
    const { status, text } = await cloud.post(body, { headers });
    expect(status, text).toBe(200);
    return parseStringPromise(text, { explicitArray: false, explicitRoot: false });
  };
  const volume = async (id) => (await send(sent.describeVolume(id))).volumeSet.item;
  const mappings = async () =>
    [(await send(sent.describeNode())).reservationSet.item.instancesSet.item.blockDeviceMapping.item].flat();

  const ids = [];
  for (const n of DEVICES.keys()) ids.push((await send(sent.createVolume(`pvc-${n}`))).volumeId);
  await cloud.settle();
  for (const id of ids) expect(await volume(id)).toMatchObject({ status: "available", size: "1" });

  for (const [n, id] of ids.entries()) {
    // The driver takes the first name that the instance does not list, so those still attaching must be there.
    expect(await mappings()).toHaveLength(1 + n);
    await send(sent.attachVolume(id, DEVICES[n]));
  }
  await cloud.advance("1h");
  const states = [];
  for (const id of ids) states.push((await volume(id)).attachmentSet.item.status);
  expect(states).toEqual([...Array(26).fill("attached"), "attaching"]);

  // The retry. Listed on the instance, yet not attached: "expected device to be attached but was attaching".
  const stuck = ids.at(-1);
  expect(await mappings()).toContainEqual({
    deviceName: "/dev/xvdba",
    ebs: expect.objectContaining({ volumeId: stuck }),
  });
  expect((await volume(stuck)).attachmentSet.item).toMatchObject({
    instanceId: NODE,
    device: "/dev/xvdba",
    status: "attaching",
  });

  await send(sent.detachVolume(stuck));
  await cloud.settle();
  expect(await volume(stuck)).toMatchObject({ status: "available", attachmentSet: "" });
  expect(await send(sent.deleteVolume(stuck))).toMatchObject({ return: "true" });
});
