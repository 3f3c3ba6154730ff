import { xenTwinOf } from "../attachments/device-names.ts";
import { attachmentLimitExceeded, deviceInUse, multiAttachNeedsNitro } from "../attachments/errors.ts";
import { fillSlots, slotsOf } from "../attachments/slots.ts";
import { findInstanceType, isOffered } from "../catalogue/instance-types.ts";
import { findZone } from "../catalogue/regions.ts";
import type { Cloud } from "../cloud.ts";
import { tooManyAddresses, tooManyInterfaces } from "../networks/errors.ts";
import { architectureMismatch, invalidInstanceType, typeNotOffered } from "./errors.ts";
import type { Instance } from "./instance.ts";

/** Gives a stopped instance another type, which must be able to hold all that is attached. */
export function changeType(cloud: Cloud, instance: Instance, name: string): void {
  const type = findInstanceType(name);
  const zone = findZone(instance.zone);
  if (!type) throw invalidInstanceType(name);
  if (zone && !isOffered(name, zone)) throw typeNotOffered(name, zone.name, []);
  if (!type.architectures.includes(instance.architecture))
    throw architectureMismatch(type.architectures, instance.architecture);
  const interfaces = cloud.networkInterfaces.ofInstance(instance.id);
  if (interfaces.length > type.maxInterfaces) throw tooManyInterfaces(interfaces.length, name);
  if (interfaces.some((it) => it.secondaryIps.length >= type.addressesPerInterface)) throw tooManyAddresses();

  // CPU options belong to the type that they were chosen for.
  const attributes = name === instance.type ? instance.attributes : { ...instance.attributes, cpu: undefined };
  const slots = slotsOf(cloud, cloud.instances.table.update(instance, { type: name, attributes }));
  if (slots.free < 0 || slots.attachments > slots.maximum) throw attachmentLimitExceeded(slots.maximum);
  for (const attachment of type.hypervisor === "xen" ? cloud.attachments.ofInstance(instance.id) : []) {
    if (cloud.attachments.named(instance.id, xenTwinOf(attachment.name) ?? "")) throw deviceInUse(attachment.device);
    if (cloud.volumes.known(attachment.volumeId).multiAttach) throw multiAttachNeedsNitro(name);
  }
  // Only a Xen guest takes two names for one disk, and a change to Xen has just been refused any such pair.
  cloud.timeline.releaseFrom(cloud.timeline.heldFor(instance.id, "device-name-conflict"), "device-name-conflict");
  fillSlots(cloud, instance.id);
}
