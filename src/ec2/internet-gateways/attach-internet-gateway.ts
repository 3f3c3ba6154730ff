import { action, required, stopIfDryRun } from "../action.ts";
import { requestedGatewayId } from "./requested-gateway.ts";

export const attachInternetGateway = action(
  "AttachInternetGateway",
  { models: ["InternetGatewayId", "VpcId"] },
  (request, { internetGateways, vpcs }) => {
    const id = requestedGatewayId(request);
    const vpcId = required(request.VpcId, "vpcId");
    stopIfDryRun(request);
    internetGateways.attach(internetGateways.get(id), vpcs.get(vpcId));
    return {};
  },
);
