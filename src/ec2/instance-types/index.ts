export { describeInstanceTypeOfferings } from "./describe-instance-type-offerings.ts";
export { describeInstanceTypes } from "./describe-instance-types.ts";
