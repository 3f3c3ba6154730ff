import { detachingInterface } from "../../cloud/networks/transitions.ts";
import { invalidId } from "../../cloud/resource-kind.ts";
import { action, required, stopIfDryRun } from "../action.ts";

export const detachNetworkInterface = action(
  "DetachNetworkInterface",
  { models: ["AttachmentId", "Force"], starts: [detachingInterface] },
  (request, { networkInterfaces }) => {
    const id = required(request.AttachmentId, "attachmentId");
    if (!id.startsWith("eni-attach-"))
      throw invalidId("InvalidNetworkInterfaceAttachmentId.Malformed", "eni-attach", id);
    stopIfDryRun(request);
    networkInterfaces.beginDetach(networkInterfaces.withAttachment(id), request.Force);
    return {};
  },
);
