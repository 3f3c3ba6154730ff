import { networkInterfaceKind } from "../../cloud/networks/errors.ts";
import { required, wellFormed } from "../action.ts";

export const requestedInterfaceId = (request: { NetworkInterfaceId?: string }) =>
  wellFormed(networkInterfaceKind, required(request.NetworkInterfaceId, "networkInterfaceId"));
