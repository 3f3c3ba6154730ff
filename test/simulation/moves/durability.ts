import type { Moves } from "../area.ts";

export default {
  moves: {
    checkpoint: { weight: 1, play: ({ save, restore, dice }) => (dice.chance(0.5) ? save() : restore()) },
    restart: { weight: 1, play: ({ restart }) => restart() },
  },
} satisfies Moves;
