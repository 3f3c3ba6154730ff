import type { Random } from "./random.ts";

export const TIMINGS = ["instant", "fast", "aws"] as const;
export type Timing = (typeof TIMINGS)[number];

/** How long a state lasts, in milliseconds: fixed under `fast`, drawn from a range under `aws`. */
export interface Delay {
  fast: number;
  aws: [shortest: number, longest: number];
}

export function drawDelay({ fast, aws: [shortest, longest] }: Delay, timing: Timing, random: Random): number {
  if (timing === "instant") return 0;
  if (timing === "fast") return fast;
  // Squared, because on AWS most transitions are quick and a few are slow.
  return Math.round(shortest + (longest - shortest) * random.fraction("jitter") ** 2);
}
