import { routeTableKind } from "../../cloud/networks/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

export const deleteRouteTable = action("DeleteRouteTable", { models: ["RouteTableId"] }, (request, { routeTables }) => {
  const id = wellFormed(routeTableKind, required(request.RouteTableId, "routeTableId"));
  stopIfDryRun(request);
  routeTables.delete(routeTables.get(id));
  return {};
});
