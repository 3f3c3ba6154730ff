export { associateRouteTable } from "./associate-route-table.ts";
export { createRoute } from "./create-route.ts";
export { createRouteTable } from "./create-route-table.ts";
export { deleteRoute } from "./delete-route.ts";
export { deleteRouteTable } from "./delete-route-table.ts";
export { describeRouteTables } from "./describe-route-tables.ts";
export { disassociateRouteTable } from "./disassociate-route-table.ts";
export { replaceRoute } from "./replace-route.ts";
