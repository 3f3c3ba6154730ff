import * as z from "zod";
import { milliseconds } from "../../input/duration.ts";
import { durationUpTo } from "../../input/time-schemas.ts";
import { requestEffect } from "../effect.ts";
import { phase } from "./phase.ts";

export const latency = requestEffect({
  schema: z
    .strictObject({ type: z.literal("latency"), delay: durationUpTo("1h"), phase })
    .describe("Holds the request, or its answer, in wall time."),

  onRequest({ delay, phase = "before" }, plan) {
    plan.wait[phase] += milliseconds(delay);
  },
});
