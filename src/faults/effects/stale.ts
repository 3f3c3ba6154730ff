import * as z from "zod";
import { milliseconds } from "../../input/duration.ts";
import { duration } from "../../input/time-schemas.ts";
import { requestEffect } from "../effect.ts";

export const stale = requestEffect({
  schema: z
    .strictObject({ type: z.literal("stale"), by: duration })
    .describe("A read sees the account as it was that long ago; a write does not find resources younger than that."),

  onRequest({ by }, plan) {
    plan.staleBy = Math.max(plan.staleBy, milliseconds(by));
  },
});
