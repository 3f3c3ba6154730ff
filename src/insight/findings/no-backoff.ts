import type { JournalEntry } from "../journal.ts";
import { lasting } from "../wording.ts";
import { failingRuns, gapBetween, idsIn, requestLine } from "./requests.ts";
import type { Rule } from "./rule.ts";

const FEWEST_REFUSALS = 5;
/** A shorter gap is no wait at all, however it compares with the first. */
const SHORTEST_WAIT = 100;

const isRateError = ({ errorCode = "" }: JournalEntry) =>
  /^(RequestLimitExceeded|Throttling)|RateExceeded$/.test(errorCode);

export const noBackoff: Rule = {
  name: "no-backoff",
  remedy: "Wait longer after each refusal, with jitter, or leave retries to the SDK.",
  find: (_, requests) =>
    failingRuns(requests, isRateError).flatMap((run) => {
      const [first] = run;
      // Where an SDK retries, the pace is the SDK's, and they all back off.
      if (!first || run.length < FEWEST_REFUSALS || run.some((entry) => entry.attempt)) return [];
      const gaps = run.slice(1).map((entry, i) => gapBetween(run[i] ?? first, entry));
      const [, late = 0] = gaps.slice(-3).sort((a, b) => a - b);
      if (late >= Math.max(1.5 * (gaps[0] ?? 0), SHORTEST_WAIT)) return [];
      return {
        message: `${first.action} was sent ${run.length} times in a row against ${first.errorCode}, and the gaps did not grow.`,
        resources: idsIn(first),
        evidence: [
          `the first gap was ${lasting(gaps[0] ?? 0)}, the last ones about ${lasting(late)}`,
          ...run.map(requestLine),
        ],
      };
    }),
};
