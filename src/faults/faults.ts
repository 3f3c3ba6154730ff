import type { Cloud } from "../cloud/cloud.ts";
import { milliseconds } from "../input/duration.ts";
import { InputError } from "../input/input-error.ts";
import { Table } from "../store/table.ts";
import type { Entry } from "../time/transition.ts";
import type { Call } from "./call.ts";
import type { ActionTraits, Plan } from "./effect.ts";
import { effectOf } from "./effects/index.ts";
import type { FaultSpec } from "./fault-schema.ts";
import { matchesCall, matchesSubjects, needsSubjects } from "./matching.ts";
import { whyNeverFires } from "./never-fires.ts";
import { type Subject, subjectsOf, subjectsOfCall } from "./subjects.ts";
import { Throttle } from "./throttle.ts";

const MOST_FAULTS = 1000;

export interface Fault {
  seq: number;
  id: string;
  spec: FaultSpec;
  createdAt: number;
  /** Requests that it could have fired on, which `skip` counts, and those that it did. */
  matches: number;
  hits: number;
}

/** An account's faults, in creation order, and the deciding of which fire. */
export class Faults {
  readonly all: () => Fault[];
  readonly throttle: Throttle;
  private readonly table: Table<Fault, "id">;

  constructor(
    private readonly cloud: Cloud,
    private readonly actions: ActionTraits[],
  ) {
    this.table = new Table(cloud.store, "faults", { key: ["id"] });
    this.throttle = new Throttle(cloud, actions);
    this.all = this.table.cached(() => this.table.where("true ORDER BY seq").all());
  }

  add(spec: FaultSpec): Fault {
    const why = whyNeverFires(spec, this.actions);
    if (why) throw new InputError(`${why}, so this fault could never fire`);
    if (this.all().length >= MOST_FAULTS)
      throw new InputError(`an account holds at most ${MOST_FAULTS} faults`, "too-large");
    const seq = this.cloud.random.take("faults") + 1;
    return this.table.insert({ seq, id: `fault-${seq}`, spec, createdAt: this.cloud.now, matches: 0, hits: 0 });
  }

  get(id: string): Fault {
    const fault = this.table.get(id);
    if (!fault) throw new InputError(`there is no fault ${id}`, "not-found");
    return fault;
  }

  /** Deletes a fault, and lets go of what it holds. */
  remove(fault: Fault): Fault {
    this.cloud.timeline.release(this.cloud.timeline.holdsOfFault(fault.id));
    this.cloud.random.forget(fault.id);
    this.table.delete(fault);
    return fault;
  }

  /** The faults that match a call. Asked before the action, which may change what is attached to what. */
  matching(call: Call): Fault[] {
    let subjects: Subject[] | undefined;
    return this.all().filter((fault) => {
      const { match = {} } = fault.spec;
      if (!this.isLive(fault) || !matchesCall(match, call)) return false;
      if (!needsSubjects(match)) return true;
      subjects ??= subjectsOfCall(this.cloud, call);
      return matchesSubjects(match, subjects);
    });
  }

  /** Fires the effects on the request itself. */
  plan(matching: Fault[], call: Call): Plan {
    const plan: Plan = { wait: { before: 0, after: 0 }, staleBy: 0, fired: [] };
    for (const fault of matching) {
      const effect = effectOf(fault.spec.effect);
      if (!("onRequest" in effect) || (effect.interrupts && plan.interruption)) continue;
      if (this.fires(fault, plan)) effect.onRequest(fault.spec.effect, plan, call);
    }
    return plan;
  }

  /** Fires the effects on the transitions that the action started. */
  disturb(matching: Fault[], call: Call, started: Entry[], plan: Plan): void {
    const { timeline } = this.cloud;
    for (const fault of matching) {
      const { effect: spec, match = {} } = fault.spec;
      const effect = effectOf(spec);
      if (!("onEntry" in effect)) continue;
      const taken = started.filter((entry) => {
        const transition = timeline.transitionOf(entry);
        return call.action.starts.includes(transition) && effect.takes(spec, transition);
      });
      // Of a resource's transitions, such as a restored volume's creation and initialization, only the first.
      // That one may run several times over, as a fast restore does in each zone.
      const entries = taken.filter(
        (entry) => taken.find((it) => it.resourceId === entry.resourceId)?.transition === entry.transition,
      );
      if (entries.length === 0 || !this.fires(fault, plan)) continue;
      // In a batch, a fault about one resource leaves the others alone.
      const meant = entries.filter((entry) => matchesSubjects(match, subjectsOf(this.cloud, [entry.resourceId])));
      for (const entry of meant.length > 0 ? meant : entries) effect.onEntry(spec, entry, this.cloud, fault.id);
    }
  }

  private isLive({ spec: { when = {} }, hits, createdAt }: Fault): boolean {
    return (
      hits < (when.times ?? Infinity) && (when.for === undefined || this.cloud.now < createdAt + milliseconds(when.for))
    );
  }

  private fires({ id }: Fault, plan: Plan): boolean {
    // Read again: while latency held this request, another may have spent or deleted the fault.
    const fault = this.table.get(id);
    if (!fault || !this.isLive(fault)) return false;
    const { skip = 0, probability } = fault.spec.when ?? {};
    const fires = fault.matches >= skip && (probability === undefined || this.cloud.random.fraction(id) < probability);
    this.table.update(fault, { matches: fault.matches + 1, hits: fault.hits + (fires ? 1 : 0) });
    if (fires) plan.fired.push(id);
    return fires;
  }
}
