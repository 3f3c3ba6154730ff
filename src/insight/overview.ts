import * as z from "zod";
import { findRegion } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { typeOf } from "../cloud/instances/instance.ts";
import { slotMapOf, slotMapSchema } from "./slot-map.ts";

export const overviewSchema = z.object({
  zones: z.array(
    z.object({
      name: z.string(),
      impaired: z.boolean(),
      instances: z.int().describe("All but the terminated."),
      volumes: z.int(),
      stalled: z.int().describe("Transitions."),
      slots: z.int(),
      freeSlots: z.int(),
      fullest: z.array(slotMapSchema.extend({ name: z.string().optional() })).describe("Those with stalls first."),
      unattached: z.int(),
      someUnattached: z.array(z.object({ id: z.string(), state: z.string(), stalled: z.boolean() })),
    }),
  ),
});

interface Node {
  id: string;
  zone: string;
  type: string;
  inSlots: number;
  interfaces: number;
}

/** The zones of the home region and any other in use, each summed up, with its `listed` fullest instances. */
export function overviewOf(cloud: Cloud, listed: number): z.output<typeof overviewSchema> {
  const { store, timeline, instances } = cloud;
  const nodes = store
    .query<Node>(
      `SELECT id, zone, type,
         (SELECT count(*) FROM attachments WHERE instanceId = instances.id AND hasSlot) AS inSlots,
         (SELECT count(*) FROM network_interfaces WHERE instanceId = instances.id AND hasSlot) AS interfaces
       FROM instances WHERE state != 'terminated' ORDER BY id`,
    )
    .all()
    .map((node) => {
      const { maxAttachments, sharesSlots } = typeOf(node);
      const total = maxAttachments + Number(sharesSlots);
      return { ...node, total, free: total - node.inSlots - (sharesSlots ? node.interfaces : 0) };
    });
  const volumes = store
    .query<{ zone: string; volumes: number; unattached: number }>(
      "SELECT zone, count(*) AS volumes, sum(state != 'in-use') AS unattached FROM volumes GROUP BY zone",
    )
    .all();
  const stalls = timeline.stalled().map(({ entry }) => ({ ...entry, zone: cloud.outages.zoneOf(entry) }));
  const stalled = new Set(stalls.flatMap(({ resourceId, relatedId }) => [resourceId, relatedId]));
  const loose = cloud.volumes.table.where(
    `zone = ? AND state != 'in-use'
     ORDER BY id IN (SELECT resourceId FROM timeline WHERE dueAt IS NULL) DESC, createTime DESC, id LIMIT ?`,
  );

  const home = findRegion(cloud.homeRegion.get())?.zones.map((zone) => zone.name) ?? [];
  const others = [...nodes, ...volumes].map((it) => it.zone).sort();
  const zones = [...new Set([...home, ...others])].map((name) => {
    const own = nodes.filter((node) => node.zone === name);
    const { volumes: count = 0, unattached = 0 } = volumes.find((it) => it.zone === name) ?? {};
    own.sort((a, b) => Number(stalled.has(b.id)) - Number(stalled.has(a.id)) || a.free - b.free);
    return {
      name,
      impaired: cloud.outages.of(name) !== undefined,
      instances: own.length,
      volumes: count,
      stalled: stalls.filter((stall) => stall.zone === name).length,
      slots: own.reduce((sum, node) => sum + node.total, 0),
      freeSlots: own.reduce((sum, node) => sum + node.free, 0),
      fullest: own.slice(0, listed).map(({ id }) => ({
        ...slotMapOf(cloud, instances.known(id)),
        name: cloud.tags.of(id).find((tag) => tag.key === "Name")?.value,
      })),
      unattached,
      someUnattached: (unattached > 0 ? loose.all(name, listed) : []).map(({ id, state }) => ({
        id,
        state,
        stalled: stalled.has(id),
      })),
    };
  });
  return { zones };
}
