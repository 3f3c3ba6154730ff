import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { deleting } from "../../cloud/volumes/transitions.ts";
import { action, stopIfDryRun, wellFormed } from "../action.ts";

export const deleteVolume = action(
  "DeleteVolume",
  { models: ["VolumeId"], starts: [deleting] },
  (request, { volumes }) => {
    if (request.VolumeId === undefined) {
      throw new AwsError(
        "MissingParameter",
        "The request must include the VolumeId parameter. Add the required parameter and retry the request.",
      );
    }
    const id = wellFormed(volumeKind, request.VolumeId, (bad) => invalidValue(volumeKind.malformed(bad).message));
    // Unlike the other calls on a volume, this one looks for it even in a dry run.
    const volume = volumes.get(id);
    stopIfDryRun(request);
    volumes.beginDelete(volume);
    return {};
  },
);
