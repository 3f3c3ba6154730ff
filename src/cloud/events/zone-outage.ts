import * as z from "zod";
import { HARMS } from "../outages.ts";
import { zoneName } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const zoneOutage = outsideEvent(
  "zone-outage",
  "A zone is impaired: every transition in it stalls until it recovers.",
  {
    zone: zoneName,
    harm: z.enum(HARMS).optional().describe("With `impair`, its running instances also fail their status checks."),
  },
  ({ zone, harm = "none" }, { outages }) => void outages.begin(zone, harm),
);
