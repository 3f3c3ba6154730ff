import type { Cloud } from "../cloud.ts";
import { type Instance, typeOf } from "../instances/instance.ts";

export interface Slots {
  /** AWS's figure for the type: the most volumes that it takes, the root included. */
  maximum: number;
  /** Attachments in any state. A stalled one counts toward the maximum. */
  attachments: number;
  /** Slots that hold neither a volume nor a network interface. Below 0 if interfaces came to a full instance. */
  free: number;
}

export function slotsOf({ store, networkInterfaces }: Cloud, instance: Instance): Slots {
  const { maxAttachments: maximum, sharesSlots } = typeOf(instance);
  const { attachments = 0, inSlots = 0 } =
    store
      .query<{ attachments: number; inSlots?: number }>(
        "SELECT count(*) AS attachments, sum(hasSlot) AS inSlots FROM attachments WHERE instanceId = ?",
      )
      .get(instance.id) ?? {};
  // AWS's maximum has already lost the first interface and any instance-store disks.
  const interfaces = sharesSlots ? Math.max(networkInterfaces.countOn(instance.id) - 1, 0) : 0;
  return { maximum, attachments, free: maximum - interfaces - inSlots };
}
