import * as z from "zod";
import type { LoggedChange } from "../../store/change-log.ts";
import { isoTime } from "../../time/iso-time.ts";
import { concerns } from "../entry-params.ts";
import type { Evidence } from "../evidence.ts";
import type { JournalEntry } from "../journal.ts";
import { meaningOf } from "./changes.ts";

const LONGEST = 200;

export const happeningSchema = z.object({
  at: z.iso.datetime(),
  kind: z.enum(["seed", "request", "transition", "fault", "event", "admin"]),
  name: z.string().describe("The action, transition, fault or event."),
  text: z.string().describe("What came of it."),
  state: z.string().optional().describe("The resource's state from then on; a volume's attachment's while it has one."),
  requestId: z.string().optional(),
  times: z.int().optional().describe("How often in a row, if more than once."),
});

export type Happening = z.output<typeof happeningSchema>;

/** The changes that one cause made at one time. */
interface Step {
  cause: LoggedChange;
  changes: LoggedChange[];
}

/** What has happened to a resource, oldest first, as far back as the change log and the journal reach. */
export function historyOf({ cloud, journal, faults }: Evidence, id: string, changes: LoggedChange[]): Happening[] {
  const steps = stepsOf(changes);
  const changing = new Set(steps.map(({ cause }) => cause.requestId));
  const requests = [...journal.after()].filter((entry) => concerns(entry, id) || changing.has(entry.requestId));
  const positions = new Map(requests.map((entry, i) => [entry.requestId, i]));
  const effects = new Map(faults.all().map((fault) => [fault.id, fault.spec.effect.type]));
  const history: Happening[] = [];
  const resource = cloud.resources.table.get(id);
  if (resource?.seeded)
    history.push({ at: isoTime(resource.createdAt), kind: "seed", name: "seed", text: "there from the start" });

  let next = 0;
  const addRequest = (entry: JournalEntry, step?: Step) => {
    add(history, {
      ...(step ? happeningOf(step, id) : blank(entry)),
      text: outcomeOf(entry, step && happeningOf(step, id).text),
    });
    for (const fault of entry.faults ?? []) {
      const text = `${effects.get(fault) ?? "fired"} on ${entry.action}`;
      add(history, { ...blank(entry), kind: "fault", name: fault, text });
    }
  };
  for (const step of steps) {
    const own = positions.get(step.cause.requestId ?? "");
    const isEarlier = (entry: JournalEntry) =>
      own === undefined ? entry.afterChange < step.cause.seq && !changing.has(entry.requestId) : next < own;
    for (let entry = requests[next]; entry && isEarlier(entry); entry = requests[++next]) addRequest(entry);
    const entry = own === next ? requests[next++] : undefined;
    if (entry) addRequest(entry, step);
    else if (happeningOf(step, id).text) add(history, happeningOf(step, id));
  }
  for (const entry of requests.slice(next)) addRequest(entry);
  return history.slice(-LONGEST);
}

function stepsOf(changes: LoggedChange[]): Step[] {
  const steps: Step[] = [];
  for (const change of changes) {
    const last = steps.at(-1);
    const isSame = last && (["at", "causeName", "requestId"] as const).every((key) => last.cause[key] === change[key]);
    if (isSame) last.changes.push(change);
    else steps.push({ cause: change, changes: [change] });
  }
  return steps;
}

function happeningOf({ cause: { at, causeKind, causeName, requestId }, changes }: Step, id: string): Happening {
  const meanings = changes.flatMap((change) => meaningOf(change, id) ?? []);
  const state = meanings.findLast((it) => it.state)?.state;
  return {
    at: isoTime(at),
    kind: causeKind,
    name: causeName,
    text: meanings.map((it) => it.text).join(", "),
    state,
    requestId,
  };
}

const blank = ({ at, action, requestId }: JournalEntry): Happening => ({
  at: isoTime(at),
  kind: "request",
  name: action,
  text: "",
  requestId,
});

function outcomeOf({ status, errorCode, errorMessage }: JournalEntry, changed: string | undefined): string {
  if (status === 200) return changed || "answered";
  const answer = status === 0 ? "the connection was dropped" : `${errorCode}: ${errorMessage}`;
  return changed ? `${changed}; but ${answer}` : answer;
}

/** A run of polls, with or without the faults that fired on each, stands once. */
function add(history: Happening[], happening: Happening): void {
  const recent = history.slice(happening.kind === "fault" || history.at(-1)?.kind === "fault" ? -2 : -1);
  const same = recent.find(
    (it) => !it.state && (["kind", "name", "text"] as const).every((key) => it[key] === happening[key]),
  );
  if (same) same.times = (same.times ?? 1) + 1;
  else history.push(happening);
}
