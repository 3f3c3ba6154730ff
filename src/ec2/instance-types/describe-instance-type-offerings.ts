import type { _InstanceType, InstanceTypeOffering } from "@aws-sdk/client-ec2";
import { invalidParameter, NotModelled } from "../../cloud/aws-error.ts";
import { instanceTypeNames, isOffered } from "../../cloud/catalogue/instance-types.ts";
import type { Region } from "../../cloud/catalogue/regions.ts";
import { action, stopIfDryRun } from "../action.ts";
import type { Filters } from "../listing/filters.ts";
import { listNames } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";

const filters: Filters<InstanceTypeOffering> = {
  "instance-type": (it) => it.InstanceType,
  location: (it) => it.Location,
};

export const describeInstanceTypeOfferings = action(
  "DescribeInstanceTypeOfferings",
  { models: ["LocationType", "Filters", "MaxResults", "NextToken"], filters: Object.keys(filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const { LocationType = "region" } = request;
    const keys = instanceTypeNames(cloud.region.name).flatMap((type) =>
      locationsOf(type, cloud.region, LocationType).map((location) => `${type} ${location}`),
    );
    const describe = (key: string) => {
      const [type, Location] = key.split(" ");
      return { InstanceType: type as _InstanceType, LocationType, Location };
    };
    const { items, NextToken } = listNames(
      cloud,
      keys.sort(),
      { filters, paging: networkPaging("Offerings"), describe },
      request,
    );
    return { InstanceTypeOfferings: items, NextToken };
  },
);

function locationsOf(type: string, region: Region, locationType: string): string[] {
  if (locationType === "region") return [region.name];
  const zones = region.zones.filter((zone) => isOffered(type, zone));
  if (locationType === "availability-zone") return zones.map((zone) => zone.name);
  if (locationType === "availability-zone-id") return zones.map((zone) => zone.id);
  if (locationType === "outpost") throw new NotModelled("Outposts");
  throw invalidParameter("LocationType", locationType, "Unknown location type.");
}
