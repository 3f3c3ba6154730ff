import { action, stopIfDryRun } from "../action.ts";
import { requestedGatewayId } from "./requested-gateway.ts";

export const deleteInternetGateway = action(
  "DeleteInternetGateway",
  { models: ["InternetGatewayId"] },
  (request, { internetGateways }) => {
    const id = requestedGatewayId(request);
    stopIfDryRun(request);
    internetGateways.delete(internetGateways.get(id));
    return {};
  },
);
