import type { JournalEntry } from "../journal.ts";
import { lasting } from "../wording.ts";
import { failingRuns, gapBetween, idsIn, requestLine, sameRequest } from "./requests.ts";
import type { Rule } from "./rule.ts";

const FEWEST_REFUSALS = 5;
/** A shorter gap is no wait at all, however it compares with the first. */
const SHORTEST_WAIT = 100;

const isRateError = ({ errorCode = "" }: JournalEntry) =>
  /^(RequestLimitExceeded|Throttling)|RateExceeded$/.test(errorCode);

export const noBackoff: Rule = {
  name: "no-backoff",
  remedy: "Wait longer after each refusal, with jitter, or leave retries to the SDK.",
  find(_, requests) {
    // Where an SDK retries, the pace is the SDK's, and they all back off. Its first tries may come all at once.
    const leftToSdk = new Set(requests.filter((entry) => entry.attempt).map(sameRequest));
    return failingRuns(requests, isRateError).flatMap((run) => {
      const [first] = run;
      if (!first || run.length < FEWEST_REFUSALS || leftToSdk.has(sameRequest(first))) return [];
      const gaps = run.slice(1).map((entry, i) => gapBetween(run[i] ?? first, entry));
      // With jitter, any one gap may be short.
      const late = Math.max(...gaps.slice(-3));
      if (late >= Math.max(1.5 * (gaps[0] ?? 0), SHORTEST_WAIT)) return [];
      return {
        message: `The same ${first.action} was refused with ${first.errorCode} ${run.length} times in a row, and the waits between the tries did not grow.`,
        resources: idsIn(first),
        evidence: [
          `the first wait was ${lasting(gaps[0] ?? 0)}, and the last three at most ${lasting(late)}`,
          ...run.map(requestLine),
        ],
      };
    });
  },
};
