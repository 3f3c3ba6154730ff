import { AwsError, invalidCombination } from "../../cloud/aws-error.ts";
import type { Zone } from "../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../cloud/cloud.ts";

const zoneNotFound = (zone: string) => new AwsError("InvalidZone.NotFound", `The zone '${zone}' does not exist.`);

/** The zone of the present region that a request names, by name or by id. */
export function requestedZone(
  cloud: Cloud,
  { AvailabilityZone: name, AvailabilityZoneId: id }: { AvailabilityZone?: string; AvailabilityZoneId?: string } = {},
  unknown: (zone: string) => AwsError = zoneNotFound,
): Zone | undefined {
  if (name && id) {
    throw invalidCombination(
      "AvailabilityZone and AvailabilityZoneId can't be used together. Specify only one of these parameters.",
    );
  }
  const asked = name || id;
  if (!asked) return undefined;
  const zone = cloud.region.zones.find((it) => (name ? it.name : it.id) === asked);
  if (!zone) throw unknown(asked);
  return zone;
}
