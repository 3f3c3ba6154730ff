import type { VolumeStatusItem } from "@aws-sdk/client-ec2";
import { invalidId } from "../../cloud/resource-kind.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import type { Volume } from "../../cloud/volumes/volumes.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { statusView } from "./status-view.ts";

const listing: Listing<Volume, VolumeStatusItem> = {
  filters: {
    "action.code": ({ Actions }) => Actions?.map((it) => it.Code),
    "action.description": ({ Actions }) => Actions?.map((it) => it.Description),
    "action.event-id": ({ Actions }) => Actions?.map((it) => it.EventId),
    "availability-zone": column("zone"),
    "event.description": ({ Events }) => Events?.map((it) => it.Description),
    "event.event-id": ({ Events }) => Events?.map((it) => it.EventId),
    "event.event-type": ({ Events }) => Events?.map((it) => it.EventType),
    "event.not-after": ({ Events }) => Events?.map((it) => it.NotAfter),
    "event.not-before": ({ Events }) => Events?.map((it) => it.NotBefore),
    "volume-status.details-name": ({ VolumeStatus }) => VolumeStatus?.Details?.map((it) => it.Name),
    "volume-status.details-status": ({ VolumeStatus }) => VolumeStatus?.Details?.map((it) => it.Status),
    "volume-status.status": column("iif(impairedAt IS NULL, 'ok', 'impaired')"),
  },
  paging: classicPaging("volumeIdsSet"),
  describe: statusView,
};

const malformed = (id: string) => invalidId("InvalidVolumeID.Malformed", "vol", id);

export const describeVolumeStatus = action(
  "DescribeVolumeStatus",
  {
    models: ["VolumeIds", "Filters", "MaxResults", "NextToken"],
    ignores: ["IncludeManagedResources"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    // This call alone passes over an empty id.
    const ids = allWellFormed(volumeKind, request.VolumeIds?.filter(Boolean), malformed);
    const { items, NextToken } = list(cloud, cloud.volumes, listing, request, ids);
    return { VolumeStatuses: items, NextToken };
  },
);
