import type { ArchitectureValues, Image as SdkImage } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Image } from "../../cloud/images/images.ts";
import { isStock } from "../../cloud/images/stock-images.ts";
import { hasSettableIops } from "../../cloud/volumes/volume-types.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { wholeSecond } from "../timestamps.ts";

export function imageView(image: Image, cloud: Cloud): SdkImage {
  const alias = isStock(image) ? "amazon" : undefined;
  const { ena = true, sriov = true, sourceInstanceId, sourceImageId } = image.traits ?? {};
  return {
    ImageId: image.id,
    ImageLocation: `${alias ?? image.ownerId}/${image.name}`,
    State: cloud.images.stateOf(image),
    OwnerId: image.ownerId,
    ImageOwnerAlias: alias,
    CreationDate: wholeSecond(image.createTime).toISOString(),
    Public: isStock(image),
    Architecture: image.architecture as ArchitectureValues,
    ImageType: "machine",
    Name: image.name,
    Description: image.description,
    RootDeviceType: "ebs",
    RootDeviceName: image.rootDevice,
    BlockDeviceMappings: image.mappings.map((mapping) => ({
      DeviceName: mapping.device,
      Ebs: {
        SnapshotId: mapping.snapshotId,
        VolumeSize: mapping.size,
        VolumeType: mapping.type,
        Iops: hasSettableIops(mapping.type) ? mapping.iops : undefined,
        Throughput: mapping.throughput,
        Encrypted: mapping.encrypted,
        DeleteOnTermination: mapping.deleteOnTermination,
      },
    })),
    VirtualizationType: "hvm",
    Hypervisor: "xen",
    EnaSupport: ena,
    SriovNetSupport: sriov ? "simple" : undefined,
    SourceInstanceId: sourceInstanceId,
    SourceImageId: sourceImageId,
    SourceImageRegion: sourceImageId && image.region,
    DeregistrationProtection: "disabled",
    PlatformDetails: "Linux/UNIX",
    UsageOperation: "RunInstances",
    Tags: describeTagsOf(cloud, image.id),
  };
}
