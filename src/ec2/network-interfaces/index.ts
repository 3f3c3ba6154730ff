export { assignPrivateIpAddresses } from "./assign-private-ip-addresses.ts";
export { attachNetworkInterface } from "./attach-network-interface.ts";
export { createNetworkInterface } from "./create-network-interface.ts";
export { deleteNetworkInterface } from "./delete-network-interface.ts";
export { describeNetworkInterfaces } from "./describe-network-interfaces.ts";
export { detachNetworkInterface } from "./detach-network-interface.ts";
export { modifyNetworkInterfaceAttribute } from "./modify-network-interface-attribute.ts";
export { unassignPrivateIpAddresses } from "./unassign-private-ip-addresses.ts";
