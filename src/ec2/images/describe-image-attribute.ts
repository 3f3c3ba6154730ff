import type { Image, ImageAttribute } from "@aws-sdk/client-ec2";
import { invalidParameter } from "../../cloud/aws-error.ts";
import { imageKind } from "../../cloud/images/images.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { imageView } from "./image-view.ts";

const attributes = new Map<string, (image: Image) => ImageAttribute>([
  ["blockDeviceMapping", ({ BlockDeviceMappings }) => ({ BlockDeviceMappings })],
  ["bootMode", () => ({ BootMode: {} })],
  ["deregistrationProtection", () => ({ DeregistrationProtection: { Value: "disabled" } })],
  ["description", (image) => ({ Description: { Value: image.Description } })],
  ["imdsSupport", () => ({ ImdsSupport: {} })],
  ["kernel", () => ({ KernelId: {} })],
  // AWS reports a launch only a day after it.
  ["lastLaunchedTime", () => ({ LastLaunchedTime: {} })],
  ["launchPermission", () => ({ LaunchPermissions: [] })],
  ["productCodes", () => ({ ProductCodes: [] })],
  ["ramdisk", () => ({ RamdiskId: {} })],
  ["sriovNetSupport", (image) => ({ SriovNetSupport: { Value: image.SriovNetSupport } })],
  ["tpmSupport", () => ({ TpmSupport: {} })],
  ["uefiData", () => ({ UefiData: {} })],
]);

export const describeImageAttribute = action(
  "DescribeImageAttribute",
  { models: ["ImageId", "Attribute"] },
  (request, cloud) => {
    const id = wellFormed(imageKind, required(request.ImageId, "ImageId"));
    const name = required(request.Attribute, "attribute");
    const read = attributes.get(name);
    if (!read) throw invalidParameter("attribute", name, "Unknown attribute.");
    stopIfDryRun(request);
    return { ImageId: id, ...read(imageView(cloud.images.owned(id), cloud)) };
  },
);
