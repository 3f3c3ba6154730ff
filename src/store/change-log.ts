import type { Store } from "./store.ts";

/** The log keeps at least this many changes, and drops older ones a batch at a time. */
const KEPT_CHANGES = 100_000;
const BATCH = 1000;

export type Values = Record<string, unknown>;

export interface Cause {
  kind: "request" | "transition" | "event" | "admin" | "seed";
  name: string;
  requestId?: string;
}

/** An insert has no `before` and a delete no `after`; an update has the changed columns in both. */
interface Change {
  tableName: string;
  before?: Values;
  after?: Values;
}

export interface LoggedChange extends Change {
  seq: number;
  at: number;
  causeKind: Cause["kind"];
  causeName: string;
  requestId?: string;
  resourceId: string;
  relatedId?: string;
}

export interface Undoable {
  name: string;
  undo(before: Values | undefined, after: Values | undefined): void;
}

/** What changed in the model, when and why. It gives a resource its history, and lets a stale read go back in time. */
export class ChangeLog {
  /** When the changes now being made take effect, on the account's clock. */
  at = 0;
  cause: Cause = { kind: "admin", name: "start" };
  private readonly tables = new Map<string, Undoable>();
  private latest?: { seq: number; epoch: number };

  constructor(private readonly store: Store) {}

  watch(table: Undoable): void {
    this.tables.set(table.name, table);
  }

  /** Runs `work` with its changes put down to `cause`. What a seed makes has always been there, so is not logged. */
  because<Result>(cause: Cause, work: () => Result): Result {
    const outer = this.cause;
    this.cause = cause;
    try {
      return work();
    } finally {
      this.cause = outer;
    }
  }

  record(tableName: string, about: [string, string?], before: Values | undefined, after: Values | undefined): void {
    const { kind, name, requestId } = this.cause;
    if (kind === "seed") return;
    const { lastInsertRowid } = this.store.run(
      "INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      this.at,
      kind,
      name,
      requestId ?? null,
      about[0],
      about[1] ?? null,
      tableName,
      before ? JSON.stringify(before) : null,
      after ? JSON.stringify(after) : null,
    );
    const seq = Number(lastInsertRowid);
    this.latest = { seq, epoch: this.store.epoch };
    if (seq % BATCH === 0) this.store.run("DELETE FROM changes WHERE seq <= ?", seq - KEPT_CHANGES);
  }

  /** The number of the latest change. */
  get seq(): number {
    const { store } = this;
    if (this.latest?.epoch !== store.epoch) {
      const { seq = 0 } = store.query<{ seq?: number }>("SELECT max(seq) AS seq FROM changes").get() ?? {};
      this.latest = { seq, epoch: store.epoch };
    }
    return this.latest.seq;
  }

  /** The changes that belong to a resource or touch it, oldest first. The log has no index: writes come first. */
  about(id: string): LoggedChange[] {
    return this.store
      .query<LoggedChange>("SELECT * FROM changes WHERE ? IN (resourceId, relatedId) ORDER BY seq")
      .all(id);
  }

  ofTable(name: string): LoggedChange[] {
    return this.store.query<LoggedChange>("SELECT * FROM changes WHERE tableName = ? ORDER BY seq").all(name);
  }

  madeByRequests(tableName: string): LoggedChange[] {
    return this.ofTable(tableName).filter((change) => change.causeKind === "request");
  }

  /** Marks a point that no rewind crosses: undoing older changes could pull rows from under unlogged ones. */
  seal(): void {
    this.latest = undefined;
    this.store.run("INSERT INTO changes VALUES (NULL, ?, 'seed', 'seed', NULL, '', NULL, '', NULL, NULL)", this.at);
  }

  /** Runs `read` on the model as it was at `time`, or as near to that as the log reaches. */
  asOf<Result>(time: number, read: () => Result): Result {
    const present = this.at;
    try {
      return this.store.rehearse(() => {
        this.at = this.rewind(time);
        return read();
      });
    } finally {
      this.at = present;
    }
  }

  private rewind(time: number): number {
    // The oldest instant of a trimmed log may be there in part only, so it is never undone.
    const stop = this.store
      .query<{ seq: number; at: number }>(
        `SELECT seq, at FROM changes
         WHERE causeKind = 'seed' OR at <= max(?, (SELECT iif(seq > 1, at, -1) FROM changes ORDER BY seq LIMIT 1))
         ORDER BY seq DESC LIMIT 1`,
      )
      .get(time);
    const later = this.store.query<Change>(
      "SELECT tableName, before, after FROM changes WHERE seq > ? ORDER BY seq DESC",
    );
    for (const { tableName, before, after } of later.all(stop?.seq ?? 0))
      this.tables.get(tableName)?.undo(before, after);
    return Math.max(time, stop?.at ?? time);
  }
}
