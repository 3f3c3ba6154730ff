import type { Store } from "../store/store.ts";
import { Table } from "../store/table.ts";
import type { Delay } from "./timing.ts";
import type { Entry, Hold, Stage, StallReason, Transition } from "./transition.ts";

type Subject = Pick<Entry, "resourceId" | "relatedId" | "data">;

interface Rules<World> {
  transitions: ReadonlyMap<string, Transition<World>>;
  drawDelay(delay: Delay): number;
  /** Sees each new entry, and may hold it. */
  onStart(entry: Entry): void;
}

/** What is due and when. Nothing here runs by itself: `runUntil` fires entries, each as of its own due time. */
export class Timeline<World> {
  private readonly entries: Table<Entry, "id">;
  private readonly holds: Table<Hold, "id">;
  private readonly firstEntry: () => Entry | undefined;
  private readonly firstExpiringHold: () => Hold | undefined;
  private readonly hasHolds: () => boolean;
  private started?: Entry[];

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly rules: Rules<World>,
  ) {
    this.entries = new Table(store, "timeline", { key: ["id"] });
    this.holds = new Table(store, "holds", { key: ["id"] });
    this.firstEntry = this.entries.cached(() => this.entries.where("dueAt NOT NULL ORDER BY dueAt, id LIMIT 1").get());
    this.hasHolds = this.holds.cached(() => this.holds.where("true LIMIT 1").get() !== undefined);
    this.firstExpiringHold = this.holds.cached(() =>
      this.holds.where("until NOT NULL ORDER BY until, id LIMIT 1").get(),
    );
  }

  get now(): number {
    return this.store.changes.at;
  }

  /** Schedules a transition; `delay` takes the place of its first stage's own. */
  start(transition: Transition<World>, subject: Subject, delay = this.delayOf(transition.stages[0])): Entry {
    const fields = {
      resourceId: subject.resourceId,
      relatedId: subject.relatedId,
      data: subject.data,
      transition: transition.name,
      state: transition.stages[0].state,
      startedAt: this.now,
      delay,
      dueAt: this.now + delay,
      background: transition.background ?? false,
    };
    const entry = Object.assign(fields, { id: this.entries.append(fields) });
    this.started?.push(entry);
    this.rules.onStart(entry);
    return entry;
  }

  /** Runs `work`, and returns the entries that it started with its result. */
  watch<Result>(work: () => Result): [Result, Entry[]] {
    this.started = [];
    try {
      return [work(), this.started];
    } finally {
      this.started = undefined;
    }
  }

  /** The entries of a resource, or of its pairing with `relatedId`. */
  entriesOf(resourceId: string, relatedId?: string): Entry[] {
    const entries = this.entries.where("resourceId = ? ORDER BY id").all(resourceId);
    return relatedId ? entries.filter((entry) => entry.relatedId === relatedId) : entries;
  }

  countOf(resourceId: string): number {
    const query = this.store.query<{ count: number }>("SELECT count(*) AS count FROM timeline WHERE resourceId = ?");
    return query.get(resourceId)?.count ?? 0;
  }

  /** Every entry that a client could be waiting for. */
  underWay(): Entry[] {
    return this.entries.where("NOT background ORDER BY id").all();
  }

  /** The entries that wait at the second resource of their pair for one reason or any, oldest first. */
  heldFor(relatedId: string, reason?: StallReason): Entry[] {
    if (!this.hasHolds()) return [];
    return this.entries
      .where(
        `relatedId = ? AND dueAt IS NULL AND EXISTS (SELECT 1 FROM holds WHERE entryId = timeline.id AND reason = coalesce(?, reason))
         ORDER BY id`,
      )
      .all(relatedId, reason ?? null);
  }

  cancel(entries: Entry[]): void {
    for (const entry of entries) {
      for (const hold of this.holdsOn(entry)) this.holds.delete(hold);
      this.entries.delete(entry);
      this.started = this.started?.filter(({ id }) => id !== entry.id);
    }
  }

  /** Makes the entry's present stage end in one of its transition's failures. */
  fail(entry: Entry, outcome: string): void {
    this.entries.update(entry, { failure: outcome });
  }

  hold(entry: Entry, hold: Pick<Hold, "reason" | "faultId" | "until">, state = entry.state): void {
    this.holds.append({ ...hold, entryId: entry.id, state });
    if (state === entry.state) this.entries.set(entry, { dueAt: undefined });
  }

  holdsOn(entry: Entry): Hold[] {
    if (!this.hasHolds()) return [];
    return this.holds.where("entryId = ? ORDER BY id").all(entry.id);
  }

  holdsOfFault(faultId: string): Hold[] {
    return this.holds.where("faultId = ? ORDER BY id").all(faultId);
  }

  release(holds: Hold[]): void {
    for (const hold of holds) {
      this.holds.delete(hold);
      const entry = this.entries.get(hold.entryId);
      if (entry && entry.dueAt === undefined && !this.isHeld(entry, entry.state)) {
        this.entries.update(entry, { dueAt: this.now + entry.delay });
      }
    }
  }

  /** Releases the holds with one reason from some entries. */
  releaseFrom(entries: Entry[], reason: StallReason): void {
    this.release(entries.flatMap((entry) => this.holdsOn(entry)).filter((hold) => hold.reason === reason));
  }

  /** Every held entry, oldest first, with the holds on its present state. */
  stalled(): { entry: Entry; holds: Hold[] }[] {
    return this.entries
      .where("dueAt IS NULL ORDER BY id")
      .all()
      .map((entry) => ({ entry, holds: this.holdsOn(entry).filter((hold) => hold.state === entry.state) }));
  }

  /** When something next happens by itself. */
  nextDue(): number {
    return Math.min(this.firstEntry()?.dueAt ?? Infinity, this.firstExpiringHold()?.until ?? Infinity);
  }

  runUntil(time: number): void {
    for (let due = this.nextDue(); due <= time; due = this.nextDue()) {
      this.store.changes.at = due;
      const hold = this.firstExpiringHold();
      const entry = this.firstEntry();
      if (hold?.until === due) this.release([hold]);
      else if (entry)
        this.store.changes.because({ kind: "transition", name: entry.transition }, () => this.fire(entry));
    }
    this.store.changes.at = time;
  }

  /** Runs until every transition that is not stalled has ended, and no further. */
  settle(): void {
    const last = this.entries.where("dueAt NOT NULL AND NOT background ORDER BY dueAt DESC LIMIT 1");
    for (let entry = last.get(); entry?.dueAt !== undefined; entry = last.get()) {
      this.runUntil(Math.max(entry.dueAt, this.now));
    }
  }

  transitionOf(entry: Entry): Transition<World> {
    const transition = this.rules.transitions.get(entry.transition);
    if (!transition) throw new Error(`The transition ${entry.transition} is not registered`);
    return transition;
  }

  private fire(entry: Entry): void {
    const { stages, failures } = this.transitionOf(entry);
    const index = stages.findIndex((stage) => stage.state === entry.state);
    const failure = entry.failure === undefined ? undefined : failures?.[entry.failure];
    const next = failure ? undefined : stages[index + 1];
    if (next) {
      const delay = this.delayOf(next);
      const dueAt = this.isHeld(entry, next.state) ? undefined : this.now + delay;
      this.entries.update(entry, { state: next.state, delay, dueAt });
    } else this.cancel([entry]);
    (failure ?? stages[index]?.end)?.(this.world, entry);
  }

  private isHeld(entry: Entry, state: string): boolean {
    return this.holdsOn(entry).some((hold) => hold.state === state);
  }

  private delayOf({ delay }: Stage<World>): number {
    return typeof delay === "number" ? delay : this.rules.drawDelay(delay);
  }
}
