import type { LockedSnapshotsInfo } from "@aws-sdk/client-ec2";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import type { Lock } from "../../cloud/snapshots/locks.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { type Listing, listRows } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { lockView } from "./lock-view.ts";

const listing: Listing<Lock, LockedSnapshotsInfo> = {
  filters: { "lock-state": (lock) => lock.LockState },
  paging: classicPaging("snapshotSet"),
  describe: lockView,
};

export const describeLockedSnapshots = action(
  "DescribeLockedSnapshots",
  { models: ["SnapshotIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(snapshotKind, request.SnapshotIds);
    const { table } = cloud.snapshotLocks;
    const named =
      ids.length > 0 ? () => cloud.snapshots.getAll(ids).flatMap(({ id }) => table.get(id) ?? []) : undefined;
    const { items, NextToken } = listRows(
      cloud,
      { name: table.name, from: table.name, key: ["id"], named },
      listing,
      request,
    );
    return { Snapshots: items, NextToken };
  },
);
