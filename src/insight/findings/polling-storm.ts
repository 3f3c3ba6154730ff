import type { JournalEntry } from "../journal.ts";
import { counted, lasting } from "../wording.ts";
import { groupBy } from "./group-by.ts";
import { gapBetween, idsIn, requestLine, sameRequest } from "./requests.ts";
import type { Rule } from "./rule.ts";

const READS_PER_CHANGE = 20;
const STORMS = [
  { repeats: 100, within: 60_000 },
  { repeats: 1000, within: 3_600_000 },
];

const isRead = ({ action }: JournalEntry) => /^(Describe|Get)/.test(action);
const isChange = (entry: JournalEntry) => !isRead(entry) && entry.action !== "InstanceMetadata" && entry.status === 200;

export const pollingStorm: Rule = {
  name: "polling-storm",
  remedy: "Poll with growing gaps, ask for many ids in one call, and cache what cannot have changed.",
  find(_, requests) {
    const changes = requests.filter(isChange).length;
    return [...groupBy(repeatedReads(requests), (entry) => entry.action)].flatMap(([action, repeats]) => {
      const burst = repeats.length >= READS_PER_CHANGE * changes && burstIn(repeats);
      if (!burst) return [];
      const { first, last, count } = burst;
      return {
        message: `The client repeated ${action} ${repeats.length} times without changing anything in between; it made ${counted(changes, "change")} in all.`,
        resources: idsIn(last),
        evidence: [
          `${count} of the repeats came within ${lasting(gapBetween(first, last))}`,
          requestLine(first),
          requestLine(last),
        ],
      };
    });
  },
};

/** Reads that the client had already made since its last change. An SDK's retries are not the client's. */
function repeatedReads(requests: JournalEntry[]): JournalEntry[] {
  const seen = new Set<string>();
  return requests.filter((entry) => {
    if (isChange(entry)) seen.clear();
    if (!isRead(entry) || entry.attempt) return false;
    const { size } = seen;
    return seen.add(sameRequest(entry)).size === size;
  });
}

function burstIn(repeats: JournalEntry[]) {
  for (const { repeats: count, within } of STORMS) {
    for (const [i, first] of repeats.entries()) {
      const last = repeats[i + count - 1];
      if (last && gapBetween(first, last) <= within) return { first, last, count };
    }
  }
  return undefined;
}
