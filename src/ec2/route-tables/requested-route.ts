import { invalidParameter } from "../../cloud/aws-error.ts";
import { canonicalCidr } from "../../cloud/networks/cidr.ts";
import { routeTableKind } from "../../cloud/networks/errors.ts";
import { required, wellFormed } from "../action.ts";

export function requestedRoute(request: { RouteTableId?: string; DestinationCidrBlock?: string }) {
  const tableId = wellFormed(routeTableKind, required(request.RouteTableId, "routeTableId"));
  const asked = required(request.DestinationCidrBlock, "destinationCidrBlock");
  const destination = canonicalCidr(asked);
  if (!destination) throw invalidParameter("destinationCidrBlock", asked, "This is not a valid CIDR block.");
  return { tableId, destination };
}
