import { Cloud } from "../cloud/cloud.ts";
import { Faults } from "../faults/faults.ts";
import { Journal } from "../insight/journal.ts";
import { loadSeed } from "../seed/load-seed.ts";
import { at } from "../seed/seed-entry.ts";
import type { Seed } from "../seed/seed-schema.ts";
import { Cell } from "../store/cell.ts";
import type { Cause } from "../store/change-log.ts";
import { isDiskFull } from "../store/database-file.ts";
import { openImage } from "../store/open-store.ts";
import type { Store } from "../store/store.ts";
import { Clock } from "../time/clock.ts";
import { RequestIds } from "./request-ids.ts";
import type { StartUp } from "./start-up.ts";

type Flags = Pick<StartUp, "clock" | "timing">;

/** One AWS account: its database, with the model, clock and faults that live in it. */
export class Account {
  readonly cloud: Cloud;
  readonly clock: Clock;
  readonly faults: Faults;
  readonly journal: Journal;
  readonly requestIds: RequestIds;
  /** Each is called after every transaction that wrote. */
  readonly watchers = new Set<() => void>();
  isClosed = false;
  /** The flags of the last server that opened the database; absent in a new one. */
  private readonly flags: Cell<Flags | undefined>;

  constructor(
    readonly id: string,
    private readonly store: Store,
    private readonly startUp: StartUp,
  ) {
    this.cloud = new Cloud(store, id);
    this.clock = new Clock(store);
    this.faults = new Faults(this.cloud, startUp.actions);
    this.journal = new Journal(store);
    this.requestIds = new RequestIds(this.cloud);
    this.flags = new Cell<Flags | undefined>(store, "flags", undefined);
    const earlier = this.flags.get();
    if (earlier) this.resume(earlier);
    else this.reset();
  }

  /** Runs `work` as one transaction, after all that has become due. */
  transact<Result>(cause: Cause, work: () => Result): Result {
    const { store } = this;
    let read: { result: Result } | undefined;
    try {
      return this.notifying(() =>
        store.transaction(() => {
          this.cloud.timeline.runUntil(this.clock.now());
          const writes = store.writes;
          const result = store.changes.because(cause, work);
          if (store.writes === writes) read = { result };
          return result;
        }),
      );
    } catch (error) {
      // Only what was due failed to commit. It fires again next time, to the same effect, so the read stands.
      if (read && isDiskFull(error)) return read.result;
      throw error;
    }
  }

  /** Starts the account again, from a seed or else the start-up seed. If the seed is refused, nothing changes. */
  reset(seed?: Seed): void {
    const { cloud, store, clock, startUp } = this;
    const { timing } = startUp;
    const given = seed ?? startUp.seed;
    const settings = seed ? { timing, ...seed.settings } : { ...given.settings, ...(timing && { timing }) };
    this.replace(() => {
      store.wipe();
      this.flags.set({ clock: startUp.clock, timing });
      clock.start(startUp.clock, startUp.startTime);
      store.changes.at = clock.now();
      cloud.random.seed.set(startUp.randomSeed);
      if (given.region) cloud.homeRegion.set(given.region);
      at(seed ? "seed" : startUp.seedName, () => loadSeed(cloud, this.faults, { ...given, settings }));
    });
  }

  /** The whole account as it is now. What follows, and what follows a restore of it, get the same request ids. */
  copy(): { at: number; image: Buffer } {
    const at = this.transact({ kind: "admin", name: "checkpoint" }, () => this.cloud.now);
    this.journal.flush();
    const image = this.store.image();
    this.requestIds.takeBlock();
    return { at, image };
  }

  restore(image: Buffer): void {
    const source = openImage(image);
    try {
      this.replace(() => this.store.replaceWith(source));
    } finally {
      source.close();
    }
  }

  close(): void {
    this.isClosed = true;
    this.journal.flush();
    this.store.close();
    for (const watcher of this.watchers) watcher();
  }

  /** A stored account keeps what was set through the admin API, unless a flag has changed since the last start. */
  private resume(earlier: Flags): void {
    const { clock, timing } = this.startUp;
    this.store.transaction(() => {
      if (clock !== earlier.clock) this.clock.switchTo(clock);
      if (timing !== earlier.timing) this.cloud.changeSettings({ timing });
      this.flags.set({ clock, timing });
      this.requestIds.takeBlock();
    });
  }

  /** Replaces the database's content, and what is kept of it in memory. */
  private replace(fill: () => void): void {
    this.notifying(() => {
      this.store.transaction(() => {
        fill();
        this.requestIds.takeBlock();
      });
      this.journal.restart();
    });
  }

  private notifying<Result>(work: () => Result): Result {
    const writes = this.store.writes;
    const result = work();
    if (this.store.writes !== writes) for (const watcher of this.watchers) watcher();
    return result;
  }
}
