export { describeAvailabilityZones } from "./describe-availability-zones.ts";
export { describeRegions } from "./describe-regions.ts";
