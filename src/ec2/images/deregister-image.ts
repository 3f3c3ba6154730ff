import { imageKind } from "../../cloud/images/images.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

export const deregisterImage = action("DeregisterImage", { models: ["ImageId"] }, (request, { images }) => {
  const id = wellFormed(imageKind, required(request.ImageId, "ImageId"));
  stopIfDryRun(request);
  images.deregister(images.owned(id));
  return { Return: true, DeleteSnapshotResults: [] };
});
