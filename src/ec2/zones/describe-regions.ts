import type { Region } from "@aws-sdk/client-ec2";
import { invalidValue } from "../../cloud/aws-error.ts";
import { findRegion, regions } from "../../cloud/catalogue/regions.ts";
import { action, stopIfDryRun } from "../action.ts";
import { type Filters, readFilters } from "../listing/filters.ts";

const filters: Filters<Region> = {
  endpoint: (region) => region.Endpoint,
  "opt-in-status": (region) => region.OptInStatus,
  "region-name": (region) => region.RegionName,
};

export const describeRegions = action(
  "DescribeRegions",
  // An account here has opted in to every region, so AllRegions adds none.
  { models: ["RegionNames", "Filters"], ignores: ["AllRegions"], filters: Object.keys(filters) },
  (request) => {
    stopIfDryRun(request);
    const names = request.RegionNames ?? [];
    const unknown = names.filter((name) => !findRegion(name));
    if (unknown.length > 0) throw invalidValue(`Invalid region: [${unknown.join(", ")}]`);
    const items = regions
      .filter(({ name }) => names.length === 0 || names.includes(name))
      .map(({ name, optIn, geography }) => ({
        RegionName: name,
        Endpoint: `ec2.${name}.amazonaws.com`,
        OptInStatus: optIn ? "opted-in" : "opt-in-not-required",
        Geography: geography ? [{ Name: geography }] : [],
      }));
    return { Regions: items.filter(readFilters(filters, request.Filters).passes) };
  },
);
