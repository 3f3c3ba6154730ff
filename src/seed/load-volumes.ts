import { nameOf } from "../cloud/attachments/device-names.ts";
import type { Zone } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { grantEncryption } from "../cloud/volumes/encryption.ts";
import { checkMultiAttach, grantCapacity, leastCapacity } from "../cloud/volumes/volume-types.ts";
import type { Volume } from "../cloud/volumes/volumes.ts";
import { InputError } from "../input/input-error.ts";
import { repeat } from "./seed-entry.ts";
import type { SeedAttachment, SeedVolume } from "./seed-schema.ts";

export const attachmentsOf = ({ attach = [] }: Pick<SeedVolume, "attach">) => [attach].flat();

export function loadVolumes(cloud: Cloud, zone: Zone, entry: Omit<SeedVolume, "zone">): Volume[] {
  const { type = "gp2", throughput, multiAttach = false, kmsKeyId, snapshotId, state } = entry;
  const isAttached = attachmentsOf(entry).length > 0;
  if (state && isAttached !== (state === "in-use")) {
    throw new InputError(`a volume that is ${state} ${isAttached ? "cannot have" : "needs"} the key attach`);
  }
  if (multiAttach) checkMultiAttach(type);
  const least = leastCapacity(type);
  const spec = {
    ...grantCapacity({ type, size: entry.size ?? least.size, iops: entry.iops ?? least.iops, throughput }),
    ...grantEncryption(cloud, entry.encrypted ?? kmsKeyId !== undefined, kmsKeyId),
    multiAttach,
    snapshotId,
  };
  return repeat(cloud, entry, (identity) => {
    if (state === "creating") return cloud.volumes.beginCreate(zone, spec, identity);
    const volume = cloud.volumes.create(zone, spec, identity, state === "error" ? "error" : "available");
    if (state === "deleting") cloud.volumes.beginDelete(volume);
    return volume;
  });
}

/** Attaches by the model's own rules, so a seed can fill an instance but never overfill it unnoticed. */
export function loadAttachment(cloud: Cloud, volumeId: string, entry: SeedAttachment): void {
  const { attachments, instances, volumes } = cloud;
  const instance = instances.table.get(entry.instance);
  if (!instance) throw new InputError(`there is no instance ${entry.instance}`);
  if (instance.state === "terminated") throw new InputError(`${instance.id} is terminated`);
  const device = entry.device ?? attachments.freeDevice(instance);
  if (!device) throw new InputError(`${instance.id} has no free device name`);

  const deleteOnTermination = entry.deleteOnTermination ?? nameOf(device) === nameOf(instance.rootDevice);
  const request = { volume: volumes.known(volumeId), instance, device, deleteOnTermination };
  const attachment = attachments.attach(request, entry.state === "attaching" ? "later" : "now");
  if (entry.state === "attached" && attachment.state !== "attached") {
    throw new InputError(`it cannot be attached: on ${instance.id} it would stall for want of a slot or a name`);
  }
  if (entry.state === "detaching" || entry.state === "busy") attachments.beginDetach(attachment);
  if (entry.state === "busy") attachments.keepMounted(attachment);
}
