import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { unshare } from "../../cloud/snapshots/sharing.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedAttribute } from "./requested-attribute.ts";

export const resetSnapshotAttribute = action(
  "ResetSnapshotAttribute",
  { models: ["SnapshotId", "Attribute"] },
  (request, cloud) => {
    requestedAttribute(request, "createVolumePermission");
    const id = wellFormed(snapshotKind, required(request.SnapshotId, "snapshotId"));
    stopIfDryRun(request);
    unshare(cloud, cloud.snapshots.owned(id));
    return {};
  },
);
