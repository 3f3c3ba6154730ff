import { routeTableKind } from "../../cloud/networks/errors.ts";
import { required, wellFormed } from "../action.ts";
import { requestedCidr } from "../networks/requested-cidr.ts";

export const requestedRoute = (request: { RouteTableId?: string; DestinationCidrBlock?: string }) => ({
  tableId: wellFormed(routeTableKind, required(request.RouteTableId, "routeTableId")),
  destination: requestedCidr(request.DestinationCidrBlock, "destinationCidrBlock"),
});
