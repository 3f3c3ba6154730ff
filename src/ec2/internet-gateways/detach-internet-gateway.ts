import { action, required, stopIfDryRun } from "../action.ts";
import { requestedGatewayId } from "./requested-gateway.ts";

export const detachInternetGateway = action(
  "DetachInternetGateway",
  { models: ["InternetGatewayId", "VpcId"] },
  (request, { internetGateways }) => {
    const id = requestedGatewayId(request);
    const vpcId = required(request.VpcId, "vpcId");
    stopIfDryRun(request);
    internetGateways.detach(internetGateways.get(id), vpcId);
    return {};
  },
);
