import { ANY_ID } from "../../cloud/resource-kind.ts";
import { isoTime } from "../../time/iso-time.ts";
import { paramsOf } from "../entry-params.ts";
import type { JournalEntry } from "../journal.ts";
import { groupBy } from "./group-by.ts";

/** Equal for a request and its repeat, even with a new client token. */
export const sameRequest = ({ region, form }: JournalEntry) =>
  `${region} ${form.replace(/(?:^|&)ClientToken=[^&]*/, "")}`;

export const isDryRun = ({ form }: JournalEntry) => /(?:^|&)DryRun=true/i.test(form);

/** How long the client waited between two requests: by sleeping, or by moving the clock. */
export const gapBetween = (earlier: JournalEntry, later: JournalEntry) =>
  Math.max(later.at - earlier.at, later.wallTime - earlier.wallTime);

/** For each request that was repeated, its longest unbroken run of answers that `fails` picks. */
export function failingRuns(requests: JournalEntry[], fails: (entry: JournalEntry) => boolean): JournalEntry[][] {
  const failed = new Set(requests.filter(fails).map((entry) => entry.action));
  const repeats = groupBy(
    requests.filter((entry) => failed.has(entry.action)),
    sameRequest,
  );
  return [...repeats.values()].map((entries) => {
    let longest: JournalEntry[] = [];
    let run: JournalEntry[] = [];
    for (const entry of entries) {
      if (fails(entry)) run.push(entry);
      else run = [];
      if (run.length > longest.length) longest = run;
    }
    return longest;
  });
}

export const idsIn = (entry: JournalEntry) => [
  ...new Set(Object.values(paramsOf(entry)).filter((value) => ANY_ID.test(value))),
];

export const requestLine = ({ seq, at, action, status, errorCode }: JournalEntry) =>
  `request ${seq} at ${isoTime(at)}: ${action}, ${errorCode ?? (status === 0 ? "connection dropped" : status)}`;
