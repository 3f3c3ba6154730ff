import { instanceNotRunning } from "../../cloud/attachments/errors.ts";
import { attaching } from "../../cloud/attachments/transitions.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { expectedVolumeId } from "./volume-ids.ts";
import { attachmentView } from "./volume-view.ts";

export const attachVolume = action(
  "AttachVolume",
  { models: ["VolumeId", "InstanceId", "Device", "EbsCardIndex"], starts: [attaching] },
  (request, { volumes, instances, attachments }) => {
    const volumeId = wellFormed(volumeKind, required(request.VolumeId, "volume"), expectedVolumeId("volumeId"));
    const instanceId = wellFormed(instanceKind, required(request.InstanceId, "instance"));
    const device = required(request.Device, "device");
    stopIfDryRun(request);
    const volume = volumes.get(volumeId);
    const instance = instances.get(instanceId);
    if (instance.state !== "running" && instance.state !== "stopped") throw instanceNotRunning(instance.id);
    return attachmentView(attachments.attach({ volume, instance, device, ebsCard: request.EbsCardIndex }));
  },
);
