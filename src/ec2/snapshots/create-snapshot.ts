import { snapshotting } from "../../cloud/snapshots/transitions.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { expectedVolumeId } from "../volumes/volume-ids.ts";
import { requestedDescription } from "./requested-description.ts";
import { newSnapshotView } from "./snapshot-view.ts";

export const createSnapshot = action(
  "CreateSnapshot",
  { models: ["VolumeId", "Description", "TagSpecifications"], starts: [snapshotting] },
  (request, cloud) => {
    const volumeId = wellFormed(volumeKind, required(request.VolumeId, "volumeId"), expectedVolumeId("volumeId"));
    const { snapshot: tags } = requestedTags(request.TagSpecifications, "snapshot");
    const description = requestedDescription(request);
    stopIfDryRun(request);
    const snapshot = cloud.snapshots.beginCreate(cloud.volumes.get(volumeId), description, { tags });
    return newSnapshotView(snapshot, cloud);
  },
);
