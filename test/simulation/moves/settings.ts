import type { Moves } from "../area.ts";

const someSettings = (dice) => ({
  timing: dice.chance(0.1) ? "instant" : dice.pick(["fast", "aws"]),
  overLimit: dice.pick(["refuse", "stall"]),
  idFormat: dice.pick(["long", "short"]),
});

export default {
  seed(seed, dice) {
    seed.settings = { ...seed.settings, ...someSettings(dice) };
  },
  moves: {
    change: { weight: 1, play: ({ admin, dice }) => admin("changeSettings", someSettings(dice)) },
  },
} satisfies Moves;
