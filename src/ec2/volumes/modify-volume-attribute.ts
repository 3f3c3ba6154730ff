import { AwsError } from "../../cloud/aws-error.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, exactlyOneAttribute, stopIfDryRun, wellFormed } from "../action.ts";

export const modifyVolumeAttribute = action(
  "ModifyVolumeAttribute",
  { models: ["VolumeId", "AutoEnableIO"] },
  (request, { volumes }) => {
    stopIfDryRun(request);
    const autoEnableIo = request.AutoEnableIO?.Value;
    exactlyOneAttribute({ autoEnableIo });
    if (request.VolumeId === undefined) throw new AwsError("MissingParameter", "volumeId");
    const volume = volumes.get(wellFormed(volumeKind, request.VolumeId));
    volumes.table.update(volume, { autoEnableIo });
    return {};
  },
);
