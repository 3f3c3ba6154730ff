import { counted, listed } from "../wording.ts";
import { groupBy } from "./group-by.ts";
import type { Rule } from "./rule.ts";

/** With fewer volumes to a zone, chance alone can leave one nearly empty. */
const FEWEST_PER_ZONE = 10;
const LEAST_SHARE = 0.25;

interface ZoneLoad {
  region: string;
  zone: string;
  instances: number;
  volumes: number;
}

export const zoneImbalance: Rule = {
  name: "zone-imbalance",
  remedy: "Choose a volume's zone by where there is room, or create it after its pod is placed (WaitForFirstConsumer).",
  find({ store }) {
    // Volumes that go with their instance follow the instances, and are not the client's choice of zone.
    const loads = store
      .query<ZoneLoad>(
        `SELECT region, zone, instances, coalesce(volumes, 0) AS volumes
         FROM (SELECT region, zone, count(*) AS instances FROM instances WHERE state = 'running' GROUP BY zone)
         LEFT JOIN (
           SELECT zone, count(*) AS volumes FROM resources WHERE type = 'volume' AND NOT seeded
           AND NOT EXISTS (SELECT 1 FROM attachments WHERE volumeId = id AND deleteOnTermination) GROUP BY zone
         ) USING (zone) ORDER BY zone`,
      )
      .all();
    return [...groupBy(loads, (load) => load.region).values()].flatMap((zones) => {
      const total = (field: "instances" | "volumes") => zones.reduce((sum, load) => sum + load[field], 0);
      const starved = zones.filter(
        (it) => it.volumes < (LEAST_SHARE * total("volumes") * it.instances) / total("instances"),
      );
      if (starved.length === 0 || total("volumes") < FEWEST_PER_ZONE * zones.length) return [];
      const shares = starved.map((it) => `${it.zone} has ${it.volumes === 0 ? "none" : `only ${it.volumes}`}`);
      return {
        message: `${listed(shares)} of the client's ${total("volumes")} volumes (${zones.map((it) => it.volumes).join("/")} by zone), though instances run there.`,
        resources: starved.map((it) => it.zone),
        evidence: zones.map(
          (it) => `${it.zone}: ${counted(it.volumes, "volume")}, ${counted(it.instances, "running instance")}`,
        ),
      };
    });
  },
};
