import * as z from "zod";
import { wildcard } from "../../store/wildcard.ts";
import { AwsError } from "../aws-error.ts";
import { instanceTypeNames, isOffered } from "../catalogue/instance-types.ts";
import { findZone } from "../catalogue/regions.ts";
import type { Cloud } from "../cloud.ts";
import { zoneName } from "../schemas.ts";

export const capacitySchema = z
  .array(
    z
      .strictObject({
        zone: zoneName,
        type: z
          .string()
          .min(1)
          .max(100)
          .optional()
          .describe("An instance type, which takes `*`; all types if left out."),
        instances: z.int().min(0).describe("How many such instances the zone can run."),
      })
      .refine(({ zone, type = "*" }) => instanceTypeNames(findZone(zone)?.region ?? "").some(wildcard(type)), {
        path: ["type"],
        error: "expected an instance type that the region offers",
      }),
  )
  .max(1000);

/** How many more instances of a type a zone can run. A stopped instance takes no capacity. */
export function roomFor({ settings, store }: Cloud, zone: string, type: string): number {
  const limits = settings.get().capacity.filter((it) => it.zone === zone && wildcard(it.type ?? "*")(type));
  const running = (pattern: string) =>
    store
      .query<{ count: number }>(
        "SELECT count(*) AS count FROM instances WHERE zone = ? AND state NOT IN ('stopped', 'terminated') AND matches_any(type, ?)",
      )
      .get(zone, JSON.stringify([pattern]))?.count ?? 0;
  return Math.min(Infinity, ...limits.map((it) => it.instances - running(it.type ?? "*")));
}

export function checkCapacity(cloud: Cloud, zone: string, type: string, count = 1): void {
  if (roomFor(cloud, zone, type) >= count) return;
  const others = cloud.region.zones.filter((it) => isOffered(type, it) && roomFor(cloud, it.name, type) >= count);
  const advice =
    others.length > 0
      ? ` You can currently get ${type} capacity by not specifying an Availability Zone in your request or choosing ${others.map((it) => it.name).join(", ")}.`
      : "";
  throw new AwsError(
    "InsufficientInstanceCapacity",
    `We currently do not have sufficient ${type} capacity in the Availability Zone you requested (${zone}). Our system will be working on provisioning additional capacity.${advice}`,
  );
}
