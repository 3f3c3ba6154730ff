import { action, stopIfDryRun } from "../action.ts";
import { requestedRoute } from "./requested-route.ts";

export const deleteRoute = action(
  "DeleteRoute",
  { models: ["RouteTableId", "DestinationCidrBlock"] },
  (request, { routeTables }) => {
    const { tableId, destination } = requestedRoute(request);
    stopIfDryRun(request);
    routeTables.deleteRoute(routeTables.get(tableId), destination);
    return {};
  },
);
