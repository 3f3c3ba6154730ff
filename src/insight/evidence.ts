import type { Cloud } from "../cloud/cloud.ts";
import type { Faults } from "../faults/faults.ts";
import type { Journal } from "./journal.ts";

/** What explanations and findings are drawn from. */
export interface Evidence {
  cloud: Cloud;
  faults: Faults;
  journal: Journal;
}
