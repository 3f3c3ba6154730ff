import type { ArchitectureValues, Image as SdkImage } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { type Image, imageKind } from "../../cloud/images/images.ts";
import { isStock } from "../../cloud/images/stock-images.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { describeTagsOf } from "../tags/tag-specifications.ts";

const listing: Listing<Image, SdkImage> = {
  filters: {
    ...tagFilters,
    architecture: column("architecture"),
    description: column("description"),
    "ena-support": (image) => image.EnaSupport,
    "image-id": column("id"),
    "image-type": (image) => image.ImageType,
    "is-public": (image) => image.Public,
    name: column("name"),
    "owner-alias": (image) => image.ImageOwnerAlias,
    "owner-id": column("ownerId"),
    "root-device-name": column("rootDevice"),
    "root-device-type": (image) => image.RootDeviceType,
    state: column("state"),
    "virtualization-type": (image) => image.VirtualizationType,
  },
  paging: classicPaging("imagesSet"),
  describe: imageView,
};

export const describeImages = action(
  "DescribeImages",
  {
    models: ["ImageIds", "Owners", "Filters", "MaxResults", "NextToken"],
    ignores: ["IncludeDeprecated", "IncludeDisabled"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    const { items, NextToken } = list(
      cloud,
      cloud.images,
      listing,
      request,
      allWellFormed(imageKind, request.ImageIds),
    );
    const owners = request.Owners?.map((owner) => (owner === "self" ? cloud.accountId : owner)) ?? [];
    const isOwned = (image: SdkImage) =>
      owners.some((owner) => owner === image.OwnerId || owner === image.ImageOwnerAlias);
    return { Images: owners.length > 0 ? items.filter(isOwned) : items, NextToken };
  },
);

function imageView(image: Image, cloud: Cloud): SdkImage {
  const alias = isStock(image) ? "amazon" : undefined;
  return {
    ImageId: image.id,
    ImageLocation: `${alias ?? image.ownerId}/${image.name}`,
    State: image.state,
    OwnerId: image.ownerId,
    ImageOwnerAlias: alias,
    CreationDate: new Date(image.createTime).toISOString(),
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
        Iops: mapping.iops,
        Throughput: mapping.throughput,
        Encrypted: mapping.encrypted,
        DeleteOnTermination: mapping.deleteOnTermination,
      },
    })),
    VirtualizationType: "hvm",
    Hypervisor: "xen",
    EnaSupport: true,
    SriovNetSupport: "simple",
    PlatformDetails: "Linux/UNIX",
    UsageOperation: "RunInstances",
    Tags: describeTagsOf(cloud, image.id),
  };
}
