import { nameOf } from "../../cloud/attachments/device-names.ts";
import { attachedElsewhere, attachmentNotFound } from "../../cloud/attachments/errors.ts";
import { detaching } from "../../cloud/attachments/transitions.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { volumeInState, volumeKind } from "../../cloud/volumes/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { expectedVolumeId } from "./volume-ids.ts";
import { attachmentView } from "./volume-view.ts";

export const detachVolume = action(
  "DetachVolume",
  { models: ["VolumeId", "InstanceId", "Device", "Force"], starts: [detaching] },
  (request, { volumes, attachments }) => {
    const volumeId = wellFormed(volumeKind, required(request.VolumeId, "volume"), expectedVolumeId("volumeId"));
    if (request.InstanceId) wellFormed(instanceKind, request.InstanceId);
    stopIfDryRun(request);
    const volume = volumes.get(volumeId);
    const [first] = attachments.ofVolume(volume.id);
    if (!first) throw volumeInState(volume.id, volume.state);

    const instanceId = volume.multiAttach
      ? required(request.InstanceId, "instance")
      : request.InstanceId || first.instanceId;
    const attachment = attachments.table.get(volume.id, instanceId);
    if (!attachment) throw attachmentNotFound(volume.id, instanceId);
    if (request.Device && nameOf(request.Device) !== attachment.name) {
      throw attachedElsewhere(volume.id, instanceId, request.Device);
    }
    return attachmentView(attachments.beginDetach(attachment, request.Force));
  },
);
