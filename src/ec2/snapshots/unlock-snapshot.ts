import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

export const unlockSnapshot = action(
  "UnlockSnapshot",
  { models: ["SnapshotId"] },
  (request, { snapshots, snapshotLocks }) => {
    const id = wellFormed(snapshotKind, required(request.SnapshotId, "snapshotId"));
    stopIfDryRun(request);
    snapshotLocks.unlock(snapshots.owned(id));
    return { SnapshotId: id };
  },
);
