import { action, exactlyOneAttribute, required } from "../action.ts";

export const modifyVpcAttribute = action(
  "ModifyVpcAttribute",
  { models: ["VpcId", "EnableDnsSupport", "EnableDnsHostnames", "EnableNetworkAddressUsageMetrics"] },
  (request, { vpcs }) => {
    const id = required(request.VpcId, "vpcId");
    const values: Record<string, boolean | undefined> = {
      enableDnsSupport: request.EnableDnsSupport?.Value,
      enableDnsHostnames: request.EnableDnsHostnames?.Value,
      enableNetworkAddressUsageMetrics: request.EnableNetworkAddressUsageMetrics?.Value,
    };
    const name = exactlyOneAttribute(values);
    vpcs.table.update(vpcs.get(id), { [name]: values[name] });
    return {};
  },
);
