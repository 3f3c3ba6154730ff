import type { Snapshot as SdkSnapshot } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { stockImages } from "../../cloud/images/stock-images.ts";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { EVERYONE } from "../../cloud/snapshots/sharing.ts";
import type { Snapshot } from "../../cloud/snapshots/snapshots.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, flag, readFilters, tagFilters } from "../listing/filters.ts";
import { type Listing, listRows } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { snapshotView } from "./snapshot-view.ts";

const SHOWS_METADATA = "(copied IS NULL OR state = 'completed')";

const listing: Listing<Snapshot, SdkSnapshot> = {
  filters: {
    ...tagFilters,
    description: column("description"),
    encrypted: flag(`encrypted AND ${SHOWS_METADATA}`),
    "owner-alias": column("ownerAlias"),
    "owner-id": column("ownerId"),
    progress: (snapshot) => snapshot.Progress,
    "snapshot-id": column("id"),
    "start-time": (snapshot) => snapshot.StartTime,
    status: column("state"),
    "storage-tier": (snapshot) => snapshot.StorageTier,
    "transfer-type": (snapshot) => snapshot.TransferType,
    "volume-id": column("volumeId"),
    "volume-size": column(`CAST(iif(${SHOWS_METADATA}, size, 0) AS INTEGER)`),
  },
  paging: classicPaging("snapshotSet"),
  describe: snapshotView,
};

/** Carries the parameter of that name through the filters. */
const RESTORABLE_BY = "RestorableBy";

/** AWS lists every public snapshot to one who names no owner. Ours show only to a request that points at them. */
const POINTING_FILTERS = ["owner-alias", "owner-id", "snapshot-id", RESTORABLE_BY];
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
    const Filters = [...(request.Filters ?? [])];
    const filters = { ...listing.filters };
    if (request.OwnerIds?.length) Filters.push({ Name: "owner-id", Values: accountsOf(request.OwnerIds, cloud) });
    const restorers = request.RestorableByUserIds?.length ? accountsOf(request.RestorableByUserIds, cloud) : undefined;
    if (restorers && !restorers.includes(cloud.accountId)) {
      // Refuses a client's own filter of that name.
      readFilters(filters, request.Filters);
      filters[RESTORABLE_BY] = (snapshot) => granteesOf(snapshot, cloud);
      Filters.push({ Name: RESTORABLE_BY, Values: [EVERYONE, ...restorers] });
    }
    const withPublic = named || Filters.some(({ Name = "" }) => POINTING_FILTERS.includes(Name));
    const { items, NextToken } = listRows(
      cloud,
      { name: "snapshots", from: withPublic ? "snapshots" : OWN, key: ["id"], named },
      { ...listing, filters },
      { Filters, MaxResults: request.MaxResults || undefined, NextToken: request.NextToken },
    );
    return { Snapshots: items, NextToken };
  },
);

function accountsOf(names: string[] = [], { accountId, region }: Cloud): string[] {
  const publishers = stockImages(region.name).map((image) => image.ownerId);
  return names.flatMap((name) => (name === "amazon" ? publishers : name === "self" ? accountId : name));
}

function granteesOf({ SnapshotId = "" }: SdkSnapshot, { snapshots }: Cloud): string[] | undefined {
  const { ownerAlias, sharedWith } = snapshots.known(SnapshotId);
  return ownerAlias ? [EVERYONE] : sharedWith;
}
