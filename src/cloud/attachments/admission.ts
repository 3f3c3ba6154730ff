import type { Cloud } from "../cloud.ts";
import { type Instance, typeOf } from "../instances/instance.ts";
import type { Volume } from "../volumes/volumes.ts";
import { isValidDevice, nameOf } from "./device-names.ts";
import {
  alreadyAttached,
  attachmentLimitExceeded,
  deviceInUse,
  invalidDevice,
  invalidEbsCard,
  multiAttachAsRoot,
  multiAttachLimitExceeded,
  multiAttachNeedsNitro,
  volumeNotAvailable,
  zoneMismatch,
} from "./errors.ts";
import { slotsOf } from "./slots.ts";

const MOST_MULTI_ATTACHMENTS = 16;

export interface AttachRequest {
  volume: Volume;
  instance: Instance;
  device: string;
  ebsCard?: number;
  deleteOnTermination?: boolean;
}

/** Refuses an attachment as AWS does, or says what it will have to wait for. */
export function admit(cloud: Cloud, request: AttachRequest): { hasSlot: boolean; nameClashes: boolean } {
  const { volume, instance, device, ebsCard = 0 } = request;
  const type = typeOf(instance);
  if (!isValidDevice(device)) throw invalidDevice(device);
  if (ebsCard < 0 || ebsCard >= type.ebsCards) throw invalidEbsCard(ebsCard, type.name, type.ebsCards);
  if (volume.zone !== instance.zone) throw zoneMismatch(volume.id, instance.id);
  checkVolume(cloud, request);

  const name = nameOf(device);
  if (cloud.attachments.occupancies.of(instance.id).names.has(name)) throw deviceInUse(device);
  // On Xen, `xvdf` after `sdf` is refused, but `sdf` after `xvdf` is accepted and hangs.
  const conflict = cloud.nameConflicts.of(instance, name);
  if (conflict === "xen-twin" && name.startsWith("xvd")) throw deviceInUse(device);

  const slots = slotsOf(cloud, instance);
  if (slots.attachments >= slots.maximum && cloud.settings.get().overLimit === "refuse") {
    throw attachmentLimitExceeded(slots.maximum);
  }
  return { hasSlot: slots.free > 0, nameClashes: conflict !== undefined };
}

function checkVolume({ attachments }: Cloud, { volume, instance, device }: AttachRequest): void {
  if (volume.state === "in-use") {
    const holders = attachments.ofVolume(volume.id);
    if (!volume.multiAttach || holders.some((it) => it.instanceId === instance.id)) throw alreadyAttached(volume.id);
    if (holders.length >= MOST_MULTI_ATTACHMENTS) throw multiAttachLimitExceeded(volume.id, MOST_MULTI_ATTACHMENTS);
  } else if (volume.state !== "available") throw volumeNotAvailable(volume.id);

  if (!volume.multiAttach) return;
  if (typeOf(instance).hypervisor !== "nitro") throw multiAttachNeedsNitro(instance.type);
  if (nameOf(device) === nameOf(instance.rootDevice)) throw multiAttachAsRoot();
}
