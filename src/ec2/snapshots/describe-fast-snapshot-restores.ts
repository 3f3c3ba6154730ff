import type { DescribeFastSnapshotRestoreSuccessItem } from "@aws-sdk/client-ec2";
import type { FastRestore } from "../../cloud/snapshots/fast-restores.ts";
import { action, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, listRows } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { fastRestoreView } from "./fast-restores.ts";

const listing: Listing<FastRestore, DescribeFastSnapshotRestoreSuccessItem> = {
  filters: {
    "availability-zone": column("zone"),
    "availability-zone-id": (restore) => restore.AvailabilityZoneId,
    "owner-id": (restore) => restore.OwnerId,
    "snapshot-id": column("snapshotId"),
    state: column("state"),
  },
  paging: classicPaging("snapshotSet", 200),
  describe: fastRestoreView,
};

export const describeFastSnapshotRestores = action(
  "DescribeFastSnapshotRestores",
  { models: ["Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const { name } = cloud.fastRestores.table;
    const { items, NextToken } = listRows(cloud, { name, from: name, key: ["snapshotId", "zone"] }, listing, request);
    return { FastSnapshotRestores: items, NextToken };
  },
);
