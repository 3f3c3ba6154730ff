import { expect, test } from "vitest";
import { simulate } from "./simulation.ts";

const QUICK_STEPS = 3000;

function wholeNumber(variable: string, usual: number): number {
  const text = process.env[variable] || String(usual);
  if (!/^\d+$/.test(text)) throw new Error(`${variable} must be a whole number, not ${text}`);
  return Number(text);
}

const seed = wholeNumber("SIMULATION_SEED", 1);
const steps = wholeNumber("SIMULATION_STEPS", QUICK_STEPS);

test(`every invariant holds through ${steps} random steps from seed ${seed}`, { timeout: 0 }, async () => {
  const seen = await simulate(seed, steps);

  // A short replay cannot reach everything.
  const situations = [
    "AttachVolume 200",
    "AttachVolume AttachmentLimitExceeded",
    "AttachVolume InvalidVolume.ZoneMismatch",
    "AttachVolume VolumeInUse",
    "CreateTags 200",
    "CreateVolume 200",
    "DeleteVolume 200",
    "DetachVolume 200",
    "RunInstances 200",
    "StartInstances 200",
    "TerminateInstances 200",
    "stall device-name-conflict",
    "stall fault",
    "stall no-free-slot",
    "stall zone-outage",
    "AttachVolume RequestLimitExceeded",
    "CreateVolume VolumeLimitExceeded",
    "RunInstances InsufficientInstanceCapacity",
    "force-detach",
    "spot-interruption",
    "restart",
    "restore",
  ];
  if (steps >= QUICK_STEPS) expect(situations.filter((it) => !seen.has(it))).toEqual([]);
});
