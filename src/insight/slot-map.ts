import * as z from "zod";
import { nameOf } from "../cloud/attachments/device-names.ts";
import { slotsOf } from "../cloud/attachments/slots.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { type Instance, typeOf } from "../cloud/instances/instance.ts";

const holderSchema = z.object({
  kind: z.enum(["root", "interface", "volume"]),
  id: z.string(),
  device: z.string().describe("A volume's device name, or `eth` and an interface's device index."),
  state: z.string(),
  stalled: z.boolean(),
});

export const slotMapSchema = z.object({
  instance: z.string(),
  type: z.string(),
  state: z.string(),
  maximum: z.int().describe("The most volumes that the type takes, the root included."),
  shared: z.boolean().describe("Whether network interfaces take slots."),
  total: z.int().describe("All slots: the maximum, and one for the primary interface if they are shared."),
  free: z.int(),
  freeDeviceNames: z.int(),
  holders: z.array(holderSchema).describe("What is in each slot that is not free."),
  waiting: z.array(holderSchema).describe("What has no slot, oldest first."),
});

export type SlotMap = z.output<typeof slotMapSchema>;

/** What holds each of an instance's slots, and what waits for one. */
export function slotMapOf(cloud: Cloud, instance: Instance): SlotMap {
  const { id, type, state, rootDevice } = instance;
  const { sharesSlots: shared } = typeOf(instance);
  const { maximum, free } = slotsOf(cloud, instance);
  const held = new Set(cloud.timeline.heldFor(id).map((entry) => entry.resourceId));
  const volumes = cloud.attachments.ofInstance(id).map((it) => ({
    hasSlot: it.hasSlot,
    holder: {
      kind: it.name === nameOf(rootDevice) ? ("root" as const) : ("volume" as const),
      id: it.volumeId,
      device: it.device,
      state: it.state,
      stalled: held.has(it.volumeId),
    },
  }));
  const interfaces = (shared ? cloud.networkInterfaces.ofInstance(id) : []).map((it) => ({
    hasSlot: it.hasSlot,
    holder: {
      kind: "interface" as const,
      id: it.id,
      device: `eth${it.deviceIndex}`,
      state: it.attachmentState ?? "",
      stalled: held.has(it.id),
    },
  }));
  const isRoot = (it: (typeof volumes)[number]) => it.holder.kind === "root";
  const all = [...volumes.filter(isRoot), ...interfaces, ...volumes.filter((it) => !isRoot(it))];
  return {
    instance: id,
    type,
    state,
    maximum,
    shared,
    total: maximum + Number(shared),
    free: state === "terminated" ? 0 : free,
    freeDeviceNames: [...cloud.attachments.freeNames(instance)].length,
    holders: all.filter((it) => it.hasSlot).map((it) => it.holder),
    waiting: all.filter((it) => !it.hasSlot).map((it) => it.holder),
  };
}
