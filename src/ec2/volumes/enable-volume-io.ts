import { action, stopIfDryRun } from "../action.ts";
import { requestedVolumeId } from "./volume-ids.ts";

export const enableVolumeIO = action("EnableVolumeIO", { models: ["VolumeId"] }, (request, { volumes }) => {
  stopIfDryRun(request);
  const id = requestedVolumeId(request.VolumeId);
  volumes.enableIo(volumes.get(id));
  return {};
});
