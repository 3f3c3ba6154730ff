import * as z from "zod";
import type { Effect } from "../effect.ts";
import { drop } from "./drop.ts";
import { error } from "./error.ts";
import { fail } from "./fail.ts";
import { latency } from "./latency.ts";
import { stale } from "./stale.ts";
import { stall } from "./stall.ts";

const effects = { stall, fail, error, drop, latency, stale };

export const effectSchema = z.discriminatedUnion("type", [
  stall.schema,
  fail.schema,
  error.schema,
  drop.schema,
  latency.schema,
  stale.schema,
]);

/** The effect that a spec names. The cast holds because each effect is only ever given specs of its own type. */
export const effectOf = ({ type }: z.output<typeof effectSchema>) =>
  effects[type] as unknown as Effect<typeof effectSchema>;
