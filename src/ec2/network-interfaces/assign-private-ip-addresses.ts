import { addressesAndCount } from "../../cloud/networks/errors.ts";
import { action } from "../action.ts";
import { requestedInterfaceId } from "./requested-interface.ts";

export const assignPrivateIpAddresses = action(
  "AssignPrivateIpAddresses",
  { models: ["NetworkInterfaceId", "PrivateIpAddresses", "SecondaryPrivateIpAddressCount"] },
  (request, { networkInterfaces }) => {
    const { PrivateIpAddresses: asked = [], SecondaryPrivateIpAddressCount: count = 0 } = request;
    const before = networkInterfaces.get(requestedInterfaceId(request));
    if (asked.length > 0 ? count !== 0 : count < 1) throw addressesAndCount();
    const added = networkInterfaces
      .assignAddresses(before, asked, count)
      .secondaryIps.slice(before.secondaryIps.length);
    return {
      NetworkInterfaceId: before.id,
      AssignedPrivateIpAddresses: added.map((PrivateIpAddress) => ({ PrivateIpAddress })),
      AssignedIpv4Prefixes: [],
    };
  },
);
