import type { BlockDeviceMapping } from "@aws-sdk/client-ec2";
import { nameOf } from "../../cloud/attachments/device-names.ts";
import { AwsError, invalidParameter, NotModelled } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { invalidMapping } from "../../cloud/instances/errors.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { launchVolumes } from "../instances/launch/block-devices.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { imageName } from "./image-name.ts";

const ARCHITECTURES = ["i386", "x86_64", "arm64", "x86_64_mac", "arm64_mac"];

export const registerImage = action(
  "RegisterImage",
  {
    models: [
      "Name",
      "Description",
      "Architecture",
      "RootDeviceName",
      "VirtualizationType",
      "EnaSupport",
      "SriovNetSupport",
      "TagSpecifications",
      "BlockDeviceMappings.DeviceName",
      "BlockDeviceMappings.NoDevice",
      "BlockDeviceMappings.Ebs.SnapshotId",
      "BlockDeviceMappings.Ebs.VolumeSize",
      "BlockDeviceMappings.Ebs.VolumeType",
      "BlockDeviceMappings.Ebs.Iops",
      "BlockDeviceMappings.Ebs.Throughput",
      "BlockDeviceMappings.Ebs.Encrypted",
      "BlockDeviceMappings.Ebs.DeleteOnTermination",
    ],
  },
  (request, cloud) => {
    const {
      Architecture: architecture = "i386",
      VirtualizationType = "paravirtual",
      BlockDeviceMappings: asked = [],
    } = request;
    const name = imageName(request);
    const rootDevice = required(request.RootDeviceName, "rootDeviceName");
    const { image: tags } = requestedTags(request.TagSpecifications, "image");
    if (!ARCHITECTURES.includes(architecture))
      throw invalidParameter("architecture", architecture, "Unknown architecture.");
    if (VirtualizationType !== "hvm") throw new NotModelled(`images whose VirtualizationType is ${VirtualizationType}`);
    const isRoot = (it: BlockDeviceMapping) => nameOf(it.DeviceName ?? "") === nameOf(rootDevice);
    if (!asked.find(isRoot)?.Ebs?.SnapshotId) throw invalidMapping("No root snapshot specified in device mapping.");
    stopIfDryRun(request);
    for (const mapping of asked) checkSnapshot(mapping, cloud);

    const mappings = launchVolumes(cloud, { rootDevice, mappings: [] }, asked).map(({ spec, ...mapping }) => {
      const { type, size, iops, throughput, snapshotId } = spec;
      const encrypted = snapshotId ? cloud.snapshots.known(snapshotId).encrypted : spec.encrypted;
      return { ...mapping, type, size, iops, throughput, snapshotId, encrypted };
    });
    const traits = { ena: request.EnaSupport ?? false, sriov: request.SriovNetSupport === "simple" };
    const image = { name, description: request.Description, architecture, rootDevice, mappings, traits };
    return { ImageId: cloud.images.register(image, { tags }).id };
  },
);

function checkSnapshot({ Ebs }: BlockDeviceMapping, { snapshots }: Cloud): void {
  if (!Ebs?.SnapshotId) return;
  if (Ebs.Encrypted !== undefined) {
    throw new AwsError(
      "InvalidParameter",
      "Parameter encrypted is invalid. You cannot specify the encrypted flag if specifying a snapshot id in a block device mapping.",
    );
  }
  if (!snapshots.find(Ebs.SnapshotId)) {
    throw new AwsError("InvalidSnapshotID.NotFound", `The snapshot ID '${Ebs.SnapshotId}' does not exist`);
  }
}
