import { invalidParameter } from "../../cloud/aws-error.ts";
import { action, required, stopIfDryRun } from "../action.ts";

const MEMBERS = {
  enableDnsSupport: "EnableDnsSupport",
  enableDnsHostnames: "EnableDnsHostnames",
  enableNetworkAddressUsageMetrics: "EnableNetworkAddressUsageMetrics",
};

export const describeVpcAttribute = action(
  "DescribeVpcAttribute",
  { models: ["VpcId", "Attribute"] },
  (request, { vpcs }) => {
    const id = required(request.VpcId, "vpcId");
    const name = required(request.Attribute, "attribute");
    if (!Object.hasOwn(MEMBERS, name)) throw invalidParameter("attribute", name, "Unknown attribute.");
    stopIfDryRun(request);
    return { VpcId: id, [MEMBERS[name]]: { Value: vpcs.get(id)[name] } };
  },
);
