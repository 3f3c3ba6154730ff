import { action, stopIfDryRun } from "../action.ts";
import { requestedRoute } from "./requested-route.ts";
import { checkOneTarget, requestedTarget } from "./requested-target.ts";

export const replaceRoute = action(
  "ReplaceRoute",
  { models: ["RouteTableId", "DestinationCidrBlock", "GatewayId", "InstanceId", "NetworkInterfaceId"] },
  (request, cloud) => {
    const { tableId, destination } = requestedRoute(request);
    checkOneTarget(request);
    stopIfDryRun(request);
    const table = cloud.routeTables.get(tableId);
    cloud.routeTables.replaceRoute(table, destination, requestedTarget(request, table, cloud));
    return {};
  },
);
