import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, stopIfDryRun, wellFormed } from "../action.ts";
import { expectedVolumeId, givenVolumeId } from "./volume-ids.ts";

export const enableVolumeIO = action("EnableVolumeIO", { models: ["VolumeId"] }, (request, { volumes }) => {
  stopIfDryRun(request);
  const id = wellFormed(volumeKind, givenVolumeId(request), expectedVolumeId("volumeId"));
  volumes.enableIo(volumes.get(id));
  return {};
});
