import type { Cloud } from "../../cloud/cloud.ts";
import type { JournalEntry } from "../journal.ts";

export interface Observation {
  message: string;
  resources: string[];
  /** Each a line that a reader can check. */
  evidence: string[];
  /** Where it is not the rule's usual one. */
  remedy?: string;
}

/** A mistake that clients make, and how to see it in the state and the journal. */
export interface Rule {
  name: string;
  remedy: string;
  find(cloud: Cloud, requests: JournalEntry[]): Observation[];
}
