import { expect, test } from "vitest";
import { notYetSeen } from "./coverage.ts";
import { wholeNumber } from "./run-options.ts";
import { simulate } from "./simulation.ts";

const LEAST_STEPS = 3000;
const MOST_STEPS = 40_000;

const seed = wholeNumber("SIMULATION_SEED", 1);
const replayed = wholeNumber("SIMULATION_STEPS", 0);

if (replayed) {
  test(`every invariant holds through ${replayed} steps from seed ${seed}`, { timeout: 0 }, async () => {
    let steps = 0;
    for await (const progress of simulate(seed, replayed)) steps = progress.steps;
    expect(steps).toBeGreaterThanOrEqual(replayed);
  });
} else {
  test("every invariant holds while every action, effect and event is played", { timeout: 0 }, async () => {
    let missing: string[] | undefined;
    for await (const { steps, seen } of simulate(seed, MOST_STEPS)) {
      missing = notYetSeen(seen);
      if (steps >= LEAST_STEPS && missing.length === 0) break;
    }
    expect(missing).toEqual([]);
  });
}
