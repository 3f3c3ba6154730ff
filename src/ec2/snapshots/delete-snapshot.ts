import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

export const deleteSnapshot = action("DeleteSnapshot", { models: ["SnapshotId"] }, (request, { snapshots }) => {
  const id = wellFormed(snapshotKind, required(request.SnapshotId, "snapshotId"));
  stopIfDryRun(request);
  snapshots.delete(snapshots.owned(id));
  return {};
});
