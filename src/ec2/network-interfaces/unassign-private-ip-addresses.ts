import { action, required } from "../action.ts";
import { requestedInterfaceId } from "./requested-interface.ts";

export const unassignPrivateIpAddresses = action(
  "UnassignPrivateIpAddresses",
  { models: ["NetworkInterfaceId", "PrivateIpAddresses"] },
  (request, { networkInterfaces }) => {
    const addresses = required(request.PrivateIpAddresses, "privateIpAddresses");
    networkInterfaces.unassignAddresses(networkInterfaces.get(requestedInterfaceId(request)), addresses);
    return {};
  },
);
