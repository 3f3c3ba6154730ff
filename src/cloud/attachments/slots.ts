import type { Cloud } from "../cloud.ts";
import { type Instance, typeOf } from "../instances/instance.ts";

export interface Slots {
  /** AWS's figure for the type: the most volumes that it takes, the root included. */
  maximum: number;
  /** Attachments in any state. A stalled one counts toward the maximum. */
  attachments: number;
  /** Slots that hold neither a volume nor a network interface. */
  free: number;
}

export function slotsOf({ store, attachments }: Cloud, instance: Instance): Slots {
  const { maxAttachments: maximum, sharesSlots } = typeOf(instance);
  const { names, inSlots } = attachments.occupancies.of(instance.id);
  // AWS's maximum has already lost the first interface and any instance-store disks.
  const interfaces = store.query<{ count: number }>(
    "SELECT count(*) AS count FROM network_interfaces WHERE instanceId = ? AND deviceIndex > 0 AND hasSlot",
  );
  const shared = sharesSlots ? (interfaces.get(instance.id)?.count ?? 0) : 0;
  return { maximum, attachments: names.size, free: maximum - inSlots - shared };
}

/** Gives free slots to the volumes and interfaces that wait for one, oldest first. */
export function fillSlots(cloud: Cloud, instanceId: string): void {
  const { timeline, attachments, networkInterfaces } = cloud;
  const waiting = timeline.heldFor(instanceId, "no-free-slot");
  if (waiting.length === 0) return;
  const instance = cloud.instances.known(instanceId);
  for (const entry of waiting) {
    const isInterface = entry.resourceId.startsWith("eni-");
    const needsSlot = !isInterface || typeOf(instance).sharesSlots;
    if (needsSlot && slotsOf(cloud, instance).free <= 0) continue;
    if (isInterface) networkInterfaces.table.update({ id: entry.resourceId }, { hasSlot: true });
    else attachments.table.update({ volumeId: entry.resourceId, instanceId }, { hasSlot: true });
    timeline.releaseFrom([entry], "no-free-slot");
  }
}
