import type { AvailabilityZone } from "@aws-sdk/client-ec2";
import { invalidCombination, invalidValue } from "../../cloud/aws-error.ts";
import type { Region, Zone } from "../../cloud/catalogue/regions.ts";
import { action, stopIfDryRun } from "../action.ts";
import { type Filters, readFilters } from "../listing/filters.ts";

const filters: Filters<AvailabilityZone> = {
  "group-long-name": (zone) => zone.GroupLongName,
  "group-name": (zone) => zone.GroupName,
  message: (zone) => zone.Messages?.map((it) => it.Message),
  "opt-in-status": (zone) => zone.OptInStatus,
  "parent-zone-id": (zone) => zone.ParentZoneId,
  "parent-zone-name": (zone) => zone.ParentZoneName,
  "region-name": (zone) => zone.RegionName,
  state: (zone) => zone.State,
  "zone-id": (zone) => zone.ZoneId,
  "zone-name": (zone) => zone.ZoneName,
  "zone-type": (zone) => zone.ZoneType,
};

export const describeAvailabilityZones = action(
  "DescribeAvailabilityZones",
  { models: ["ZoneNames", "ZoneIds", "Filters"], ignores: ["AllAvailabilityZones"], filters: Object.keys(filters) },
  (request, { region, outages }) => {
    stopIfDryRun(request);
    const { ZoneNames: names = [], ZoneIds: ids = [] } = request;
    if (names.length > 0 && ids.length > 0) {
      throw invalidCombination("The parameter zoneIds cannot be used with the parameter zoneNames");
    }
    const [asked, key, what] = ids.length > 0 ? ([ids, "id", "zone-id"] as const) : ([names, "name", "zone"] as const);
    const unknown = asked.filter((it) => !region.zones.some((zone) => zone[key] === it));
    if (unknown.length > 0) throw invalidValue(`Invalid availability ${what}: [${unknown.join(", ")}]`);
    const zones = region.zones.filter((zone) => asked.length === 0 || asked.includes(zone[key]));
    const { passes } = readFilters(filters, request.Filters);
    return {
      AvailabilityZones: zones
        .map((zone) => describeZone(zone, region, outages.of(zone.name) !== undefined))
        .filter(passes),
    };
  },
);

function describeZone(zone: Zone, region: Region, isImpaired: boolean): AvailabilityZone {
  return {
    ZoneName: zone.name,
    ZoneId: zone.id,
    State: isImpaired ? "impaired" : "available",
    RegionName: region.name,
    GroupName: `${region.name}-zg-1`,
    OptInStatus: "opt-in-not-required",
    NetworkBorderGroup: region.name,
    ZoneType: "availability-zone",
    GroupLongName: `${region.longName} 1`,
    Messages: isImpaired ? [{ Message: "This Availability Zone is impaired." }] : [],
    Geography: region.geography ? [{ Name: region.geography }] : [],
    SubGeography: region.subGeography ? [{ Name: region.subGeography }] : [],
  };
}
