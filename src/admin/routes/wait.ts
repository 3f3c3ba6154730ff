import * as z from "zod";
import type { Account } from "../../accounts/account.ts";
import { waitUntil } from "../../accounts/wait-until.ts";
import { statesOf } from "../../cloud/states.ts";
import { milliseconds } from "../../input/duration.ts";
import { InputError } from "../../input/input-error.ts";
import { durationUpTo } from "../../input/time-schemas.ts";
import { route } from "../route.ts";

const query = z.strictObject({
  resource: z.string().optional(),
  state: z.string().optional().describe("The resource's or its attachment's, or `deleted`."),
  fault: z.string().optional(),
  hits: z.coerce.number<number>().int().min(0).optional().describe("At least this many; 1 if left out."),
  timeout: durationUpTo("1h").optional().describe("In wall time; 30s if left out."),
});

const answer = z.union([
  z.object({ resource: z.string(), state: z.string() }),
  z.object({ fault: z.string(), hits: z.int() }),
]);

interface Condition {
  check(): z.output<typeof answer> | undefined;
  /** How things stood at the last check. */
  unmet(): string;
}

export const wait = route({
  method: "get",
  path: "/wait",
  summary: "Answers once a resource has a state, or a fault has some hits; 408 after the timeout.",
  query,
  answer,
  async handle({ account, query: { timeout = "30s", ...asked }, signal }) {
    const condition = conditionOf(account, asked);
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), milliseconds(timeout));
    signal.addEventListener("abort", () => giveUp.abort());
    const met = await waitUntil(account, condition.check, giveUp.signal).finally(() => clearTimeout(timer));
    if (!met) throw new InputError(`after ${timeout}, ${condition.unmet()}`, "timeout");
    return met;
  },
});

function conditionOf(account: Account, { resource, state, fault, hits }: z.output<typeof query>): Condition {
  if (resource && state && fault === undefined && hits === undefined) return inState(account, resource, state);
  if (fault && resource === undefined && state === undefined) return hasHits(account, fault, hits ?? 1);
  throw new InputError("query: expected resource with state, or fault with hits");
}

function inState({ cloud }: Account, resource: string, state: string): Condition {
  const states = statesOf(resource);
  if (!states) throw new InputError(`resource: ${JSON.stringify(resource)} is not the id of something with states`);
  if (state !== "deleted" && !states.all.includes(state)) {
    throw new InputError(`state: expected one of ${states.all.join(", ")}, deleted (got ${JSON.stringify(state)})`);
  }
  let present: string[] | undefined;
  return {
    check() {
      present = states.present(cloud, resource);
      if (!present && state !== "deleted") throw new InputError(`there is no ${resource}`, "not-found");
      return !present || present.includes(state) ? { resource, state } : undefined;
    },
    unmet: () => `${resource} is ${present?.join(" and ")}, not ${state}`,
  };
}

function hasHits({ faults }: Account, fault: string, wanted: number): Condition {
  let hits = 0;
  return {
    check() {
      hits = faults.get(fault).hits;
      return hits >= wanted ? { fault, hits } : undefined;
    },
    unmet: () => `${fault} has ${hits} of ${wanted} hits`,
  };
}
