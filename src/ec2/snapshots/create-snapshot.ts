import { invalidValue } from "../../cloud/aws-error.ts";
import { snapshotting } from "../../cloud/snapshots/transitions.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { expectedVolumeId } from "../volumes/volume-ids.ts";
import { snapshotView } from "./snapshot-view.ts";

const LONGEST_DESCRIPTION = 255;

export const createSnapshot = action(
  "CreateSnapshot",
  { models: ["VolumeId", "Description", "TagSpecifications"], starts: [snapshotting] },
  (request, cloud) => {
    const volumeId = wellFormed(volumeKind, required(request.VolumeId, "volumeId"), expectedVolumeId("volumeId"));
    const { snapshot: tags } = requestedTags(request.TagSpecifications, "snapshot");
    const description = request.Description ?? "";
    if (description.length > LONGEST_DESCRIPTION) {
      throw invalidValue(`The description must be at most ${LONGEST_DESCRIPTION} characters.`);
    }
    stopIfDryRun(request);
    const snapshot = cloud.snapshots.beginCreate(cloud.volumes.get(volumeId), description, { tags });
    const { StorageTier, TransferType, Tags = [], ...view } = snapshotView(snapshot, cloud);
    return { ...view, Tags, Progress: "" };
  },
);
