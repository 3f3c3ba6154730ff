export { attachInternetGateway } from "./attach-internet-gateway.ts";
export { createInternetGateway } from "./create-internet-gateway.ts";
export { deleteInternetGateway } from "./delete-internet-gateway.ts";
export { describeInternetGateways } from "./describe-internet-gateways.ts";
export { detachInternetGateway } from "./detach-internet-gateway.ts";
