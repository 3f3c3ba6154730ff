import type { ActionTraits } from "../faults/effect.ts";
import type { Seed } from "../seed/seed-schema.ts";
import type { ClockMode } from "../time/clock.ts";
import type { Timing } from "../time/timing.ts";

/** What every account of a server starts from. */
export interface StartUp {
  seed: Seed;
  /** What errors call the seed. */
  seedName: string;
  clock: ClockMode;
  /** Wall time if absent. */
  startTime?: number;
  /** Overrides the start-up seed's timing, and is the default for other seeds. */
  timing?: Timing;
  randomSeed: number;
  /** What faults can match. */
  actions: ActionTraits[];
}
