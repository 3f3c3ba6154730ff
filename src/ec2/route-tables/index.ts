export { createRoute } from "./create-route.ts";
export { deleteRoute } from "./delete-route.ts";
export { describeRouteTables } from "./describe-route-tables.ts";
