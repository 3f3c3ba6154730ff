import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, exactlyOneAttribute, required, stopIfDryRun, wellFormed } from "../action.ts";

export const modifyVolumeAttribute = action(
  "ModifyVolumeAttribute",
  { models: ["VolumeId", "AutoEnableIO"] },
  (request, { volumes }) => {
    stopIfDryRun(request);
    const autoEnableIo = request.AutoEnableIO?.Value;
    exactlyOneAttribute({ autoEnableIo });
    const volume = volumes.get(wellFormed(volumeKind, required(request.VolumeId, "volumeId")));
    volumes.table.update(volume, { autoEnableIo });
    return {};
  },
);
