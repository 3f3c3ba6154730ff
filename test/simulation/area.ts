import type { Dice } from "./dice.ts";
import type { Simulation } from "./simulation.ts";
import type { View } from "./view.ts";

/** The default export of a file in moves/. */
export interface Moves {
  /** Adds to the seed document that a world starts from. */
  seed?(seed, dice: Dice): void;
  /** Each call that a move makes through the simulation is a step. */
  moves: Record<string, { weight: number; play(simulation: Simulation): Promise<unknown> }>;
}

/** One call, with every area's views of the world around it. */
export interface Step {
  /** An EC2 action, or an admin operation. */
  name: string;
  params;
  /** Of an EC2 request alone; 0 if it was dropped. */
  status?: number;
  /** Of a refused request or event. */
  code?: string;
  /** Of an admin call alone. */
  answer?;
  before;
  after;
  /** For what an invariant must remember. It lasts as long as the world. */
  memory;
}

/** The default export of a file in invariants/. Rules are stated here anew, never imported from src/. */
export interface Invariants {
  /** Read after each step, and found under their names in `before` and `after`. */
  views?: Record<string, View>;
  /** Each yields what is wrong. */
  invariants: Record<string, (step: Step) => Iterable<string>>;
}
