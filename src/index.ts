export { AdminClient, AdminError, type AdminOptions } from "./admin/client.ts";
export type { EventSpec } from "./cloud/events/events.ts";
export type { Settings } from "./cloud/settings.ts";
export type { FaultSpec } from "./faults/fault-schema.ts";
export type { Seed } from "./seed/seed-schema.ts";
export type { ServerOptions } from "./server/options.ts";
export { type ClientConfig, type Server, startServer } from "./server/start-server.ts";
