import { zoneName } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const zoneRecovery = outsideEvent(
  "zone-recovery",
  "A zone's outage ends, and what stalled in it goes on.",
  { zone: zoneName },
  ({ zone }, { outages }) => void outages.end(zone),
);
