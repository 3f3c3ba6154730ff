import type { Client } from "./client.ts";
import type { Dice } from "./dice.ts";
import { readXml } from "./read-xml.ts";
import type { Simulation } from "./simulation.ts";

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
  views?: Record<string, (client: Client) => Promise<unknown>>;
  /** Each yields what is wrong. */
  invariants: Record<string, (step: Step) => Iterable<string>>;
}

/** A view through a Describe action, which no fault may match. While the answer stays the same, so does the object. */
export function described(action: string, shape: (answer) => unknown) {
  let last = { text: "", view: undefined };
  return async (client: Client) => {
    const { status, xml } = await client.ec2(action);
    if (status !== 200) throw new Error(`${action} answered ${status}: ${xml}`);
    const text = xml.slice(xml.indexOf("</requestId>"));
    if (text !== last.text) last = { text, view: shape(readXml(xml)) };
    return last.view;
  };
}
