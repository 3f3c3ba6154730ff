import type { Image as SdkImage } from "@aws-sdk/client-ec2";
import { invalidValue } from "../../cloud/aws-error.ts";
import { type Image, imageKind } from "../../cloud/images/images.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { column, readFilters, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { imageView } from "./image-view.ts";

const listing: Listing<Image, SdkImage> = {
  filters: {
    ...tagFilters,
    architecture: column("architecture"),
    "block-device-mapping.delete-on-termination": (it) =>
      it.BlockDeviceMappings?.map((each) => each.Ebs?.DeleteOnTermination),
    "block-device-mapping.device-name": (it) => it.BlockDeviceMappings?.map((each) => each.DeviceName),
    "block-device-mapping.encrypted": (it) => it.BlockDeviceMappings?.map((each) => each.Ebs?.Encrypted),
    "block-device-mapping.snapshot-id": (it) => it.BlockDeviceMappings?.map((each) => each.Ebs?.SnapshotId),
    "block-device-mapping.volume-size": (it) => it.BlockDeviceMappings?.map((each) => each.Ebs?.VolumeSize),
    "block-device-mapping.volume-type": (it) => it.BlockDeviceMappings?.map((each) => each.Ebs?.VolumeType),
    "creation-date": (it) => it.CreationDate,
    hypervisor: (it) => it.Hypervisor,
    "manifest-location": (it) => it.ImageLocation,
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
    "source-image-id": (it) => it.SourceImageId,
    "source-image-region": (it) => it.SourceImageRegion,
    "source-instance-id": (it) => it.SourceInstanceId,
    "sriov-net-support": (it) => it.SriovNetSupport,
    state: (it) => it.State,
    "virtualization-type": (image) => image.VirtualizationType,
  },
  paging: {
    ...classicPaging("imageIdsSet"),
    checkSize(size) {
      if (size < 5) throw invalidValue(`Invalid value '${size}' for maxResults. Expecting a value greater than 5.`);
    },
  },
  describe: imageView,
};

const byOwner: typeof listing = {
  ...listing,
  filters: { ...listing.filters, Owners: (it) => [it.OwnerId, it.ImageOwnerAlias] },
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
    const asked = (request.ImageIds ?? []).map((id) => wellFormed(imageKind, required(id, "ImageId")));
    const ids = asked.filter((id) => !cloud.images.wasDeregistered(id));
    if (asked.length > 0 && ids.length === 0) return { Images: [] };
    const { Owners = [], Filters = [] } = request;
    // Refuses a filter named `Owners`, which the listing by owner would take.
    readFilters(listing.filters, Filters);
    const owners = { Name: "Owners", Values: Owners.map((owner) => (owner === "self" ? cloud.accountId : owner)) };
    const { items, NextToken } =
      Owners.length > 0
        ? list(cloud, cloud.images, byOwner, { ...request, Filters: [...Filters, owners] }, ids)
        : list(cloud, cloud.images, listing, request, ids);
    return { Images: items, NextToken };
  },
);
