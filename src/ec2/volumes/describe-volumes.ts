import type { Volume as SdkVolume } from "@aws-sdk/client-ec2";
import { missingParameter } from "../../cloud/aws-error.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import type { Volume } from "../../cloud/volumes/volumes.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, flag, related, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { expectedVolumeId } from "./volume-ids.ts";
import { volumeView } from "./volume-view.ts";

const attachment = related("attachments", "volumeId");

const listing: Listing<Volume, SdkVolume> = {
  filters: {
    ...tagFilters,
    "attachment.attach-time": (volume) => volume.Attachments?.map((it) => it.AttachTime),
    "attachment.delete-on-termination": attachment(flag("deleteOnTermination").expression),
    "attachment.device": attachment("device"),
    "attachment.instance-id": attachment("instanceId"),
    "attachment.status": attachment("state"),
    "availability-zone": column("zone"),
    "availability-zone-id": (volume) => volume.AvailabilityZoneId,
    "create-time": (volume) => volume.CreateTime,
    encrypted: flag("encrypted"),
    "fast-restored": flag("fastRestored"),
    "multi-attach-enabled": flag("multiAttach"),
    "operator.managed": (volume) => volume.Operator?.Managed,
    "operator.principal": (volume) => volume.Operator?.Principal,
    size: column("size"),
    "snapshot-id": column("coalesce(snapshotId, '')"),
    status: column("state"),
    "volume-id": column("id"),
    "volume-type": column("type"),
  },
  paging: classicPaging("volumeIdsSet", 500),
  describe: volumeView,
};

const malformed = (id: string) => (id ? expectedVolumeId("volumes")(id) : missingParameter("volumes"));

export const describeVolumes = action(
  "DescribeVolumes",
  {
    models: ["VolumeIds", "Filters", "MaxResults", "NextToken"],
    ignores: ["IncludeManagedResources"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(volumeKind, request.VolumeIds, malformed);
    const { items, NextToken } = list(cloud, cloud.volumes, listing, request, ids);
    return { Volumes: items, NextToken };
  },
);
