import type { ActionTraits } from "./effect.ts";

/** A request as faults see it. */
export interface Call {
  action: ActionTraits;
  /** By wire name. */
  params: ReadonlyMap<string, string>;
  isDryRun: boolean;
}
