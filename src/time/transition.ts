import type { Delay } from "./timing.ts";

/** A transition under way. */
export interface Entry {
  id: number;
  transition: string;
  resourceId: string;
  /** The other resource of a pair, such as an attachment's instance. */
  relatedId?: string;
  /** The state of the present stage. */
  state: string;
  startedAt: number;
  delay: number;
  /** Absent while the entry is held. */
  dueAt?: number;
  background: boolean;
  /** The bad outcome that takes the place of the stage's end. */
  failure?: string;
  data?: unknown;
}

export const STALL_REASONS = ["no-free-slot", "device-name-conflict", "fault", "zone-outage"] as const;
export type StallReason = (typeof STALL_REASONS)[number];

/** Keeps an entry from leaving `state`. When its last hold goes, the usual delay runs. */
export interface Hold {
  id: number;
  entryId: number;
  state: string;
  reason: StallReason;
  faultId?: string;
  until?: number;
}

type Step<World> = (world: World, entry: Entry) => void;

export interface Stage<World> {
  state: string;
  /** A plain number is the same under every timing profile. */
  delay: Delay | number;
  end: Step<World>;
}

/** A path through a resource's states, as data. */
export interface Transition<World> {
  /** Stored in databases: never rename one. */
  name: string;
  stages: [Stage<World>, ...Stage<World>[]];
  /** An expiry or a delayed event: no client waits for it, so settling does not and faults leave it alone. */
  background?: boolean;
  /** The ways it can end badly, by outcome; the first is the default. */
  failures?: Record<string, Step<World>>;
  /** States that a resource shows only when its first stage is stuck, such as `busy`, and how to enter them. */
  stuckStates?: Record<string, Step<World>>;
  /** Makes the resource report the transition as begun at an earlier time. */
  backdate?: (world: World, entry: Entry, time: number) => void;
}
