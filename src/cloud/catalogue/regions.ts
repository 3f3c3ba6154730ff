import { catalogueFile } from "./catalogue-file.ts";

export interface Zone {
  /** Such as `us-east-1a`. On AWS, the letter of a zone can differ between accounts. */
  name: string;
  /** Such as `use1-az6`, the same in every account. */
  id: string;
  region: string;
}

export interface Region {
  name: string;
  /** Such as `US East (N. Virginia)`. */
  longName: string;
  /** Whether an AWS account has to enable the region before using it. */
  optIn: boolean;
  /** Sorted by name. */
  zones: Zone[];
  geography?: string;
  subGeography?: string;
}

type RegionEntry = Omit<Region, "name" | "zones"> & { zones: Record<string, string> };

/** AWS's commercial regions, sorted by name. */
export const regions: readonly Region[] = [...catalogueFile<RegionEntry>("regions.json")()].map(([name, entry]) => ({
  name,
  ...entry,
  zones: Object.entries(entry.zones).map(([letter, id]) => ({ name: name + letter, id, region: name })),
}));

const zones = regions.flatMap((region) => region.zones);
const regionsByName = new Map(regions.map((region) => [region.name, region]));
const zonesByName = new Map(zones.map((zone) => [zone.name, zone]));
const zonesById = new Map(zones.map((zone) => [zone.id, zone]));

export function findRegion(name: string): Region | undefined {
  return regionsByName.get(name);
}

export function findZone(name: string): Zone | undefined {
  return zonesByName.get(name);
}

export function findZoneById(id: string): Zone | undefined {
  return zonesById.get(id);
}
