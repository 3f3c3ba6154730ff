export { describeSubnets } from "./describe-subnets.ts";
export { describeVpcs } from "./describe-vpcs.ts";
