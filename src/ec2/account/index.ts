export { describeAccountAttributes } from "./describe-account-attributes.ts";
