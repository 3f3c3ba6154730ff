import { action, exactlyOneAttribute, required } from "../action.ts";

export const modifySubnetAttribute = action(
  "ModifySubnetAttribute",
  { models: ["SubnetId", "MapPublicIpOnLaunch"] },
  (request, { subnets }) => {
    const id = required(request.SubnetId, "subnetId");
    const mapPublicIp = request.MapPublicIpOnLaunch?.Value;
    exactlyOneAttribute({ mapPublicIp });
    subnets.table.update(subnets.get(id), { mapPublicIp });
    return {};
  },
);
