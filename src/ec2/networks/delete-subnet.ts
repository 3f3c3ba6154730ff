import { action, required, stopIfDryRun } from "../action.ts";

export const deleteSubnet = action("DeleteSubnet", { models: ["SubnetId"] }, (request, { subnets }) => {
  const id = required(request.SubnetId, "subnetId");
  stopIfDryRun(request);
  subnets.delete(subnets.get(id));
  return {};
});
