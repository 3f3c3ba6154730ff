import { routeTableKind } from "../../cloud/networks/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

export const associateRouteTable = action(
  "AssociateRouteTable",
  { models: ["RouteTableId", "SubnetId"] },
  (request, { routeTables, subnets }) => {
    const tableId = wellFormed(routeTableKind, required(request.RouteTableId, "routeTableId"));
    const subnetId = required(request.SubnetId, "subnetId");
    stopIfDryRun(request);
    const AssociationId = routeTables.associate(routeTables.get(tableId), subnets.get(subnetId));
    return { AssociationId, AssociationState: { State: "associated" as const } };
  },
);
