import type { JournalEntry } from "../journal.ts";
import { failingRuns, idsIn, isDryRun, requestLine } from "./requests.ts";
import type { Rule } from "./rule.ts";

const FEWEST_REFUSALS = 5;

const LASTING =
  /Malformed|^InvalidParameter|^InvalidID$|^InvalidAction$|^Missing|^Unknown|^Idempotent|ZoneMismatch$|^InvalidZone|^UnauthorizedOperation$/;

export const futileRetry: Rule = {
  name: "futile-retry",
  remedy: "Treat this error as final: report it, or change the request.",
  find({ resources, homeRegion }, requests) {
    function cannotHeal(entry: JournalEntry): boolean {
      const { errorCode = "", errorMessage = "", faults } = entry;
      // The EBS CSI driver's dry runs are meant to fail, and what is in use may come free.
      if (errorCode === "" || isDryRun(entry) || /in use/.test(errorMessage)) return false;
      if (LASTING.test(errorCode)) return true;
      // A resource that the region has was only late to show, and asking again was right.
      const region = entry.region ?? homeRegion.get();
      const isGone = (id: string) => errorMessage.includes(id) && resources.table.get(id)?.region !== region;
      return /(?<!Modification|Attachment)\.NotFound$/.test(errorCode) && !faults && idsIn(entry).some(isGone);
    }
    return failingRuns(requests, cannotHeal).flatMap((run) => {
      const last = run.at(-1);
      if (!last || run.length < FEWEST_REFUSALS) return [];
      return {
        message: `The same ${last.action} was refused ${run.length} times in a row with ${last.errorCode}, which no retry can cure: ${last.errorMessage}`,
        resources: idsIn(last),
        evidence: run.map(requestLine),
      };
    });
  },
};
