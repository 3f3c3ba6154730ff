import { setTimeout as delay } from "node:timers/promises";
import type { Account } from "../accounts/account.ts";
import { AwsError } from "../cloud/aws-error.ts";
import type { Call } from "../faults/call.ts";
import type { Plan } from "../faults/effect.ts";
import type { Fault } from "../faults/faults.ts";

export interface Job {
  call: Call;
  region: string;
  requestId: string;
  /** Runs the action, and gives the body of its answer. */
  run(): string | Buffer;
}

/** A body or an error to send. With neither, the connection is closed. */
export interface Outcome {
  body?: string | Buffer;
  error?: AwsError;
  /** The faults that fired, and the resources that were made, whatever the client is told. */
  faults?: string[];
  created?: string[];
}

/**
 * Takes a request through the faults to its action. It is one transaction, committed when this returns, and it is
 * synchronous unless a latency fault holds it.
 */
export function runJob(account: Account, job: Job): Outcome | Promise<Outcome> {
  const { faults, cloud } = account;
  const { call, requestId } = job;
  const transact = <Result>(work: () => Result) =>
    account.transact({ kind: "request", name: call.action.name, requestId }, () => cloud.inRegion(job.region, work));

  const { plan, outcome } = transact(() => {
    const throttled = faults.throttle.admit(call);
    const matching = throttled ? [] : faults.matching(call);
    const plan = faults.plan(matching, call);
    if (throttled) plan.interruption = { phase: "before", error: throttled };
    return { plan, outcome: plan.wait.before > 0 ? undefined : perform(account, job, matching, plan) };
  });
  if (outcome && plan.wait.after === 0) return outcome;

  // Like AWS, it goes on with a held request whose client has given up.
  return (async () => {
    if (!outcome) await hold(plan.wait.before);
    if (account.isClosed) return {};
    const late = outcome ?? transact(() => perform(account, job, faults.matching(call), plan));
    if (plan.wait.after > 0) await hold(plan.wait.after);
    return late;
  })();
}

const hold = (milliseconds: number) => delay(milliseconds, undefined, { ref: false });

function perform(account: Account, job: Job, matching: Fault[], plan: Plan): Outcome {
  const { interruption } = plan;
  const { body, error, created } = interruption?.phase === "before" ? {} : act(account, job, matching, plan);
  return {
    body: interruption ? undefined : body,
    error: interruption ? interruption.error : error,
    faults: plan.fired,
    created,
  };
}

/** The action runs in a savepoint, so that a refusal undoes it and nothing else. */
function act({ cloud, faults }: Account, { call, run }: Job, matching: Fault[], plan: Plan): Outcome {
  const { store, timeline, resources, now } = cloud;
  const past = now - plan.staleBy;
  const stale = () => (call.action.reads ? store.changes.asOf(past, run) : cloud.blindAfter(past, run));
  try {
    return store.transaction(() => {
      const [[body, started], created] = resources.watch(() => timeline.watch(plan.staleBy > 0 ? stale : run));
      faults.disturb(matching, call, started, plan);
      return { body, created };
    });
  } catch (error) {
    if (error instanceof AwsError) return { error };
    throw error;
  }
}
