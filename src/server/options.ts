import * as z from "zod";
import { instant } from "../input/time-schemas.ts";
import { seedSchema } from "../seed/seed-schema.ts";
import { CLOCK_MODES } from "../time/clock.ts";
import { TIMINGS } from "../time/timing.ts";

export const optionsSchema = z
  .strictObject({
    /** 127.0.0.1 if absent. */
    host: z.string().min(1),
    /** A free one if absent or 0. */
    port: z.int().min(0).max(65_535),
    /** A bundled seed's name, a file, or a seed document. */
    seed: z.union([z.string().min(1), seedSchema]),
    /** The folder in which accounts are kept; in memory if absent. */
    data: z.string().min(1),
    clock: z.enum(CLOCK_MODES),
    /** An ISO time; now if absent. */
    startTime: instant,
    timing: z.enum(TIMINGS),
    randomSeed: z.int(),
    /** If given, the admin API takes only requests with this bearer token. */
    adminToken: z.string().regex(/^[!-~]+$/, "expected printable ASCII without spaces"),
  })
  .partial();

export type ServerOptions = z.input<typeof optionsSchema>;
