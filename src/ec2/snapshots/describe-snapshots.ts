import type { DescribeSnapshotsRequest, Filter, Snapshot as SdkSnapshot } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { stockImages } from "../../cloud/images/stock-images.ts";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import type { Snapshot } from "../../cloud/snapshots/snapshots.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, flag, tagFilters } from "../listing/filters.ts";
import { type Listing, listRows } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { snapshotView } from "./snapshot-view.ts";

const listing: Listing<Snapshot, SdkSnapshot> = {
  filters: {
    ...tagFilters,
    description: column("description"),
    encrypted: flag("encrypted"),
    "owner-alias": column("ownerAlias"),
    "owner-id": column("ownerId"),
    progress: (snapshot) => snapshot.Progress,
    "snapshot-id": column("id"),
    "start-time": (snapshot) => snapshot.StartTime,
    status: column("state"),
    "storage-tier": (snapshot) => snapshot.StorageTier,
    "transfer-type": (snapshot) => snapshot.TransferType,
    "volume-id": column("volumeId"),
    "volume-size": column("size"),
  },
  paging: classicPaging("snapshotSet"),
  describe: snapshotView,
};

/** AWS lists every public snapshot to one who names no owner. Ours show only to a request that points at them. */
const POINTING_FILTERS = ["owner-alias", "owner-id", "snapshot-id"];
const OWN = "(SELECT * FROM snapshots WHERE ownerAlias IS NULL)";

export const describeSnapshots = action(
  "DescribeSnapshots",
  {
    models: ["SnapshotIds", "OwnerIds", "RestorableByUserIds", "Filters", "MaxResults", "NextToken"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(snapshotKind, request.SnapshotIds);
    const named = ids.length > 0 ? () => cloud.snapshots.getAll(ids) : undefined;
    const Filters = [...(request.Filters ?? []), ...ownerFilters(request, cloud)];
    const withPublic = named || Filters.some(({ Name = "" }) => POINTING_FILTERS.includes(Name));
    const { items, NextToken } = listRows(
      cloud,
      { name: "snapshots", from: withPublic ? "snapshots" : OWN, key: ["id"], named },
      listing,
      { Filters, MaxResults: request.MaxResults || undefined, NextToken: request.NextToken },
    );
    return { Snapshots: items, NextToken };
  },
);

function ownerFilters({ OwnerIds = [], RestorableByUserIds = [] }: DescribeSnapshotsRequest, cloud: Cloud): Filter[] {
  const accountsOf = (name: string) =>
    name === "amazon" ? publishers(cloud) : [name === "self" ? cloud.accountId : name];
  const filters: Filter[] = [];
  if (OwnerIds.length > 0) filters.push({ Name: "owner-id", Values: OwnerIds.flatMap(accountsOf) });
  // Nothing is shared, so others can restore only what is public.
  if (RestorableByUserIds.length > 0 && !RestorableByUserIds.flatMap(accountsOf).includes(cloud.accountId)) {
    filters.push({ Name: "owner-alias", Values: ["amazon"] });
  }
  return filters;
}

const publishers = ({ region }: Cloud) => stockImages(region.name).map((image) => image.ownerId);
