import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { expectedVolumeId } from "./volume-ids.ts";

export const enableVolumeIO = action("EnableVolumeIO", { models: ["VolumeId"] }, (request, { volumes }) => {
  stopIfDryRun(request);
  const id = wellFormed(volumeKind, required(request.VolumeId, "volumeId"), expectedVolumeId("volumeId"));
  volumes.enableIo(volumes.get(id));
  return {};
});
