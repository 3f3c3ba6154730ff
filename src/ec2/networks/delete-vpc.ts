import { action, required, stopIfDryRun } from "../action.ts";

export const deleteVpc = action("DeleteVpc", { models: ["VpcId"] }, (request, { vpcs }) => {
  const id = required(request.VpcId, "vpcId");
  stopIfDryRun(request);
  vpcs.delete(vpcs.get(id));
  return {};
});
