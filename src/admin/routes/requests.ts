import * as z from "zod";
import { instant } from "../../input/time-schemas.ts";
import { concerns, paramsOf } from "../../insight/entry-params.ts";
import { type JournalEntry, KEPT_REQUESTS } from "../../insight/journal.ts";
import { wildcard } from "../../store/wildcard.ts";
import { isoTime } from "../../time/iso-time.ts";
import { route } from "../route.ts";

const USUAL_PAGE = 1000;

const count = z.coerce.number<number>().int();

const requestSchema = z.object({
  seq: z.int(),
  at: instant,
  requestId: z.string(),
  region: z.string().optional(),
  action: z.string(),
  params: z.record(z.string(), z.string()).describe("By wire name."),
  status: z.int().describe("0 if the connection was dropped."),
  errorCode: z.string().optional(),
  errorMessage: z.string().optional(),
  faults: z.array(z.string()).describe("The faults that fired on it."),
  created: z.array(z.string()).describe("The ids of what it made."),
  attempt: z.int().describe("Above 1 for an SDK's own retry."),
});

function show(entry: JournalEntry): z.output<typeof requestSchema> {
  const {
    seq,
    at,
    requestId,
    region,
    action,
    status,
    errorCode,
    errorMessage,
    faults = [],
    created = [],
    attempt = 1,
  } = entry;
  const params = paramsOf(entry);
  return {
    seq,
    at: isoTime(at),
    requestId,
    region,
    action,
    params,
    status,
    errorCode,
    errorMessage,
    faults,
    created,
    attempt,
  };
}

export const listRequests = route({
  method: "get",
  path: "/requests",
  summary: `The account's requests, oldest first. The latest ${KEPT_REQUESTS} are kept.`,
  query: z.strictObject({
    action: z.string().max(1000).optional().describe("Takes `*`."),
    resource: z.string().optional().describe("Those that named or made this id."),
    after: count.min(0).optional().describe("Those with a higher `seq`: the last page's `next`."),
    limit: count.min(1).max(KEPT_REQUESTS).optional().describe(`${USUAL_PAGE} if left out.`),
    last: count.min(1).max(KEPT_REQUESTS).optional().describe("Looks only at this many of the latest requests."),
  }),
  answer: z.object({ requests: z.array(requestSchema), next: z.int().optional().describe("Absent on the last page.") }),
  handle({ account: { journal }, query: { action = "*", resource, after = 0, limit = USUAL_PAGE, last = Infinity } }) {
    const isAction = wildcard(action);
    const requests = [];
    for (const entry of journal.after(Math.max(after, journal.seq - last))) {
      if (!isAction(entry.action) || (resource !== undefined && !concerns(entry, resource))) continue;
      if (requests.length === limit) return { requests, next: requests.at(-1)?.seq };
      requests.push(show(entry));
    }
    return { requests };
  },
});
