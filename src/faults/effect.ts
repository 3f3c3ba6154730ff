import type { z } from "zod";
import type { AwsError } from "../cloud/aws-error.ts";
import type { Cloud } from "../cloud/cloud.ts";
import type { Entry, Transition } from "../time/transition.ts";
import type { Call } from "./call.ts";

/** What faults need to know of an action. */
export interface ActionTraits {
  name: string;
  /** Only EC2 throttles. */
  isEc2?: true;
  reads: boolean;
  starts: Transition<Cloud>[];
}

/** What the faults that fired have decided for one request. The pipeline carries it out. */
export interface Plan {
  /** Wall-time milliseconds to hold the request, and its answer. */
  wait: { before: number; after: number };
  /** Takes the place of the answer, before or after the action has run. Without an error, the connection is closed. */
  interruption?: { phase: "before" | "after"; error?: AwsError };
  /** How many milliseconds behind the account the request is. */
  staleBy: number;
  /** The ids of the faults that fired. */
  fired: string[];
}

/** An effect on the request itself, decided before the action runs. */
export interface RequestEffect<Schema extends z.ZodType> {
  schema: Schema;
  /** Only the first fault with such an effect fires. */
  interrupts?: true;
  onRequest(effect: z.output<Schema>, plan: Plan, call: Call): void;
}

/** An effect on what the action started. It fires only if that includes a transition that it takes. */
export interface TransitionEffect<Schema extends z.ZodType> {
  schema: Schema;
  takes(effect: z.output<Schema>, transition: Transition<Cloud>): boolean;
  onEntry(effect: z.output<Schema>, entry: Entry, cloud: Cloud, faultId: string): void;
}

export type Effect<Schema extends z.ZodType> = RequestEffect<Schema> | TransitionEffect<Schema>;

export const requestEffect = <Schema extends z.ZodType>(effect: RequestEffect<Schema>) => effect;

export const transitionEffect = <Schema extends z.ZodType>(effect: TransitionEffect<Schema>) => effect;
