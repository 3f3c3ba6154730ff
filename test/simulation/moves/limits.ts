import type { Moves } from "../area.ts";

/** The invariant keeps count of one bucket, so no other may run dry. */
const ENDLESS = { capacity: 1_000_000, refill: 1_000_000 };

export default {
  seed(seed, dice) {
    const AttachVolume = { capacity: dice.between(2, 6), refill: dice.pick([0.5, 2]) };
    seed.settings = {
      ...seed.settings,
      deviceNameReuse: dice.pick(["ok", "stall", "stall"]),
      throttling: dice.chance(0.5) ? { AttachVolume, "*": ENDLESS } : "off",
      quotas: dice.chance(0.6) ? { storageGiB: { gp2: dice.pick([8, 12, 250]) }, snapshots: 3 } : "off",
      capacity: dice.chance(0.6) ? [{ zone: "us-east-1a", instances: dice.between(2, 3) }] : [],
    };
  },
  moves: {},
} satisfies Moves;
