import { internetGatewayKind } from "../../cloud/networks/errors.ts";
import { required, wellFormed } from "../action.ts";

export const requestedGatewayId = (request: { InternetGatewayId?: string }) =>
  wellFormed(internetGatewayKind, required(request.InternetGatewayId, "internetGatewayId"));
