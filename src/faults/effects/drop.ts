import * as z from "zod";
import { requestEffect } from "../effect.ts";
import { phase } from "./phase.ts";

export const drop = requestEffect({
  schema: z.strictObject({ type: z.literal("drop"), phase }).describe("Closes the connection without an answer."),
  interrupts: true,

  onRequest({ phase = "before" }, plan) {
    plan.interruption = { phase };
  },
});
