import type { RegisterImageRequest } from "@aws-sdk/client-ec2";
import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { DRY_RUN, refusalTable } from "./refusal-table.ts";

const imageOf = (Name, Ebs, ...data): RegisterImageRequest => ({
  Name,
  Architecture: "x86_64",
  VirtualizationType: "hvm",
  RootDeviceName: "/dev/sda1",
  BlockDeviceMappings: [{ DeviceName: "/dev/sda1", Ebs }, ...data],
});

async function registered(cloud) {
  const snapshot = async () => {
    const { SnapshotId } = await cloud.ec2.createSnapshot({ VolumeId: await cloud.newVolume() });
    await cloud.settle();
    return SnapshotId;
  };
  const [root, data] = [await snapshot(), await snapshot()];
  const request = imageOf("base", { SnapshotId: root }, { DeviceName: "/dev/sdf", Ebs: { SnapshotId: data } });
  return { root, data, image: (await cloud.ec2.registerImage(request)).ImageId };
}

const ROOT = { SnapshotId: "{root}" };
const NO_ROOT = "InvalidBlockDeviceMapping: No root snapshot specified in device mapping.";

refusalTable(
  "images_controls",
  [
    [
      "registerImage",
      imageOf("base", ROOT),
      "InvalidAMIName.Duplicate: AMI name base is already in use by AMI {image}",
    ],
    ["registerImage", { ...imageOf("rootless", ROOT), RootDeviceName: "/dev/missing" }, NO_ROOT],
    [
      "registerImage",
      imageOf("x", ROOT),
      "InvalidAMIName.Malformed: AMI names must be between 3 and 128 characters long, and may contain letters, numbers, '(', ')', '.', '-', '/' and '_'",
    ],
    [
      "registerImage",
      imageOf("lost", { SnapshotId: "snap-00000000000000000" }),
      "InvalidSnapshotID.NotFound: The snapshot ID 'snap-00000000000000000' does not exist",
    ],
    [
      "registerImage",
      imageOf("flagged", { ...ROOT, Encrypted: false }),
      "InvalidParameter: Parameter encrypted is invalid. You cannot specify the encrypted flag if specifying a snapshot id in a block device mapping.",
    ],
    [
      "describeImages",
      { Owners: ["self"], MaxResults: 1 },
      "InvalidParameterValue: Invalid value '1' for maxResults. Expecting a value greater than 5.",
    ],
    [
      "describeImages",
      { ImageIds: ["{image}"], MaxResults: 5 },
      "InvalidParameterCombination: The parameter imageIdsSet cannot be used with the parameter maxResults",
    ],
  ],
  registered,
);

refusalTable(
  "images_snapshot_references",
  [
    ["deleteSnapshot", { ...ROOT, DryRun: true }, DRY_RUN],
    ...["{root}", "{data}"].map((SnapshotId) => [
      "deleteSnapshot",
      { SnapshotId },
      `InvalidSnapshot.InUse: The snapshot ${SnapshotId} is currently in use by {image}`,
    ]),
    ["registerImage", imageOf("blank", { VolumeSize: 1 }, { DeviceName: "/dev/sdf", Ebs: ROOT }), NO_ROOT],
  ],
  registered,
);

test("images_controls: a registered image is available at once, with these defaults", async ({ cloud }) => {
  const { image, root, data } = await registered(cloud);
  const ebs = { DeleteOnTermination: true, VolumeSize: 1, VolumeType: "gp2", Encrypted: false };
  const [described] = (await cloud.ec2.describeImages({ ImageIds: [image] })).Images;
  expect(described.BlockDeviceMappings).toEqual([
    { DeviceName: "/dev/sda1", Ebs: { ...ebs, SnapshotId: root } },
    { DeviceName: "/dev/sdf", Ebs: { ...ebs, SnapshotId: data } },
  ]);
  expect(described).toMatchObject({
    State: "available",
    ImageLocation: "123456789012/base",
    ImageType: "machine",
    Public: false,
    Hypervisor: "xen",
    RootDeviceType: "ebs",
    PlatformDetails: "Linux/UNIX",
    UsageOperation: "RunInstances",
    DeregistrationProtection: "disabled",
    CreationDate: expect.stringMatching(/\.000Z$/),
  });
});

test("images_controls: a snapshot is held until its last image is deregistered", async ({ cloud }) => {
  const { ec2 } = cloud;
  const { image, root: SnapshotId } = await registered(cloud);
  const { ImageId: second } = await ec2.registerImage(imageOf("second", { SnapshotId }));

  expect(await ec2.deregisterImage({ ImageId: image })).toMatchObject({ Return: true, DeleteSnapshotResults: [] });
  expect((await ec2.describeImages({ ImageIds: [image] })).Images).toEqual([]);
  expect(await refusal(ec2.deregisterImage({ ImageId: image }))).toMatchObject({
    code: "InvalidAMIID.Unavailable",
    message: `The image ID '${image}' is no longer available`,
  });
  expect((await refusal(ec2.deleteSnapshot({ SnapshotId }))).message).toContain(`in use by ${second}`);
  await ec2.deregisterImage({ ImageId: second });
  await ec2.deleteSnapshot({ SnapshotId });
});

test("instances_lifecycle: CreateImage snapshots each device, and keeps its settings", async ({ cloud }) => {
  const InstanceId = await cloud.node("t3.nano");
  await cloud.attachNewVolume(InstanceId, "/dev/sdf", { VolumeType: "gp3" });
  await cloud.settle();
  const { ImageId } = await cloud.ec2.createImage({ InstanceId, Name: "copy" });
  const image = async () => (await cloud.ec2.describeImages({ ImageIds: [ImageId] })).Images[0];
  expect(await image()).toMatchObject({
    State: "pending",
    SourceInstanceId: InstanceId,
    BlockDeviceMappings: [
      { DeviceName: "/dev/xvda" },
      { DeviceName: "/dev/sdf", Ebs: { DeleteOnTermination: false, VolumeType: "gp3", Iops: 3000, Throughput: 125 } },
    ],
  });
  await cloud.settle();
  const SnapshotIds = (await image()).BlockDeviceMappings.map((it) => it.Ebs.SnapshotId);
  const made = { State: "completed", Description: `Created by CreateImage(${InstanceId}) for ${ImageId}` };
  expect((await cloud.ec2.describeSnapshots({ SnapshotIds })).Snapshots).toMatchObject([made, made]);
});

refusalTable(
  "images_sharing",
  [
    ["describeImages", { ImageIds: [""] }, "MissingParameter: The request must contain the parameter ImageId"],
    [
      "describeImages",
      { ImageIds: ["ami-0ffffffffffffffff"] },
      "InvalidAMIID.NotFound: The image id '[ami-0ffffffffffffffff]' does not exist",
    ],
    ...["description", "launchPermission", "bootMode", "imdsSupport", "productCodes"].map((Attribute) => [
      "describeImageAttribute",
      { ImageId: "{foreign}", Attribute },
      "AuthFailure: Not authorized for image:{foreign}",
    ]),
  ],
  async (cloud) => ({ foreign: await cloud.image() }),
);

test("Owners is a parameter of DescribeImages, and no filter", async ({ cloud }) => {
  const request = { Owners: ["amazon"], Filters: [{ Name: "Owners", Values: ["amazon"] }] };
  expect((await refusal(cloud.ec2.describeImages(request))).message).toBe("The filter 'Owners' is invalid");
});
