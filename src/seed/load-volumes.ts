import { nameOf, xenTwinOf } from "../cloud/attachments/device-names.ts";
import type { Zone } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import type { Instance } from "../cloud/instances/instance.ts";
import { grantEncryption } from "../cloud/volumes/encryption.ts";
import { checkMultiAttach, grantCapacity, leastCapacity } from "../cloud/volumes/volume-types.ts";
import type { Volume } from "../cloud/volumes/volumes.ts";
import { InputError } from "../input/input-error.ts";
import { repeat } from "./seed-entry.ts";
import type { SeedAttachment, SeedVolume } from "./seed-schema.ts";

export const attachmentsOf = ({ attach = [] }: Pick<SeedVolume, "attach">) =>
  Array.isArray(attach) ? attach : [attach];

export function loadVolumes(cloud: Cloud, zone: Zone, entry: Omit<SeedVolume, "zone">): Volume[] {
  const { type = "gp2", throughput, multiAttach = false, kmsKeyId, snapshotId, state } = entry;
  const isAttached = attachmentsOf(entry).length > 0;
  if (state && isAttached !== (state === "in-use")) {
    throw new InputError(`a volume that is ${state} ${isAttached ? "cannot have" : "needs"} the key attach`);
  }
  if (multiAttach) checkMultiAttach(type);
  const least = leastCapacity(type);
  const spec = {
    multiAttach,
    snapshotId,
    ...grantCapacity({ type, size: entry.size ?? least.size, iops: entry.iops ?? least.iops, throughput }),
    ...grantEncryption(cloud, entry.encrypted ?? kmsKeyId !== undefined, kmsKeyId),
  };
  return repeat(cloud, entry, (identity) => {
    if (state === "creating") return cloud.volumes.beginCreate(zone, spec, identity);
    const volume = cloud.volumes.create(zone, spec, identity, state === "error" ? "error" : "available");
    if (state === "deleting") cloud.volumes.beginDelete(volume);
    return volume;
  });
}

/** Attaches by the model's own rules, so a seed can fill an instance but never overfill it unnoticed. */
export function loadAttachment(
  cloud: Cloud,
  volume: Volume,
  instance: Instance | undefined,
  entry: SeedAttachment,
  claimed: ReadonlySet<string>,
): void {
  const { attachments } = cloud;
  if (!instance) throw new InputError(`there is no instance ${entry.instance}`);
  if (instance.state === "terminated") throw new InputError(`${instance.id} is terminated`);
  const device = entry.device ?? unclaimedDevice(cloud, instance, claimed);
  if (!device) throw new InputError(`${instance.id} has no free device name`);

  const deleteOnTermination = entry.deleteOnTermination ?? nameOf(device) === nameOf(instance.rootDevice);
  const request = { volume, instance, device, deleteOnTermination };
  const attach = () => attachments.attach(request, entry.state === "attaching" ? "later" : "now");
  const attachment = isUnderWay(entry) ? pastTheLimit(cloud, attach) : attach();
  if (entry.state === "attached" && attachment.state !== "attached") {
    throw new InputError(`it cannot be attached: on ${instance.id} it would stall for want of a slot or a name`);
  }
  if (entry.state === "detaching" || entry.state === "busy") attachments.beginDetach(attachment);
  if (entry.state === "busy") attachments.keepMounted(attachment);
}

export const isUnderWay = ({ state = "attached" }: SeedAttachment) => state !== "attached";

/** An attachment under way was accepted earlier, perhaps while `overLimit` was `stall`. */
function pastTheLimit<Result>(cloud: Cloud, work: () => Result): Result {
  const { overLimit } = cloud.settings.get();
  cloud.changeSettings({ overLimit: "stall" });
  const result = work();
  cloud.changeSettings({ overLimit });
  return result;
}

/** A free name that the seed does not ask for elsewhere, as `instance/name`, under either of its spellings. */
function unclaimedDevice({ attachments }: Cloud, instance: Instance, claimed: ReadonlySet<string>): string | undefined {
  const spellings = (name: string) => [name, xenTwinOf(name) ?? name];
  const isClaimed = (name: string) => claimed.has(`${instance.id}/${name}`);
  for (const name of attachments.freeNames(instance)) {
    if (claimed.size === 0 || !spellings(name).some(isClaimed)) return `/dev/${name}`;
  }
  return undefined;
}
