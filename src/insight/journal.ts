import type { Store } from "../store/store.ts";

/** The journal keeps about this many requests, and fewer if they take more room than this. */
export const KEPT_REQUESTS = 50_000;
const KEPT_BYTES = 32 * 1024 * 1024;
const BATCH = 250;
const BATCH_BYTES = 1024 * 1024;
/** How long a request may wait in memory for its batch to fill. */
const WRITE_WITHIN = 1000;

/** A request and what came of it. */
export interface JournalEntry {
  /** Counts from 1, in the order of the answers. */
  seq: number;
  at: number;
  /** Wall time, by which clients sleep. */
  wallTime: number;
  requestId: string;
  region?: string;
  action: string;
  /** As they came, form-encoded: most entries are never read, so none is parsed before it is. */
  form: string;
  /** 0 if the connection was dropped. */
  status: number;
  errorCode?: string;
  errorMessage?: string;
  /** The faults that fired on it. */
  faults?: string[];
  /** The ids of the resources that it made. */
  created?: string[];
  /** Above 1 for an SDK's own retry. */
  attempt?: number;
  /** The latest change when it was answered. On a manual clock, times alone cannot order requests and changes. */
  afterChange: number;
}

/** An account's latest requests. They are written a batch at a time, so that a read is not a write. */
export class Journal {
  private pending: JournalEntry[] = [];
  private pendingBytes = 0;
  private lastSeq?: number;
  private timer?: NodeJS.Timeout;

  constructor(private readonly store: Store) {}

  /** The number of the latest request. */
  get seq(): number {
    this.lastSeq ??= this.store.query<{ seq?: number }>("SELECT max(lastSeq) AS seq FROM journal").get()?.seq ?? 0;
    return this.lastSeq;
  }

  record(entry: Omit<JournalEntry, "seq" | "afterChange">): void {
    this.lastSeq = this.seq + 1;
    this.pending.push(Object.assign(entry, { seq: this.lastSeq, afterChange: this.store.changes.seq }));
    this.pendingBytes += entry.form.length;
    if (this.pending.length >= BATCH || this.pendingBytes >= BATCH_BYTES) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), WRITE_WITHIN).unref();
  }

  /** The requests after one, oldest first. */
  *after(seq = 0): Generator<JournalEntry> {
    const next = this.store.query<{ lastSeq: number; requests: string }>(
      "SELECT lastSeq, requests FROM journal WHERE lastSeq > ? ORDER BY lastSeq LIMIT 1",
    );
    for (let batch = next.get(seq); batch; batch = next.get(batch.lastSeq)) {
      for (const entry of JSON.parse(batch.requests) as JournalEntry[]) if (entry.seq > seq) yield entry;
    }
    for (const entry of this.pending) if (entry.seq > seq) yield entry;
  }

  flush(): void {
    const { store, pending, seq } = this;
    this.clearPending();
    if (pending.length === 0) return;
    const requests = JSON.stringify(pending);
    try {
      store.transaction(() => {
        store.run("INSERT INTO journal VALUES (?, ?, ?)", seq, requests.length, requests);
        store.run("DELETE FROM journal WHERE lastSeq <= ?", seq - KEPT_REQUESTS);
        const total = store.query<{ bytes: number }>("SELECT sum(bytes) AS bytes FROM journal");
        while ((total.get()?.bytes ?? 0) > KEPT_BYTES) {
          store.run("DELETE FROM journal WHERE lastSeq = (SELECT min(lastSeq) FROM journal)");
        }
      });
    } catch {
      // On a full disk the journal loses a batch, and reads go on being served. The next write reports the cause.
    }
  }

  /** The database has been replaced, and with it the journal. */
  restart(): void {
    this.clearPending();
    this.lastSeq = undefined;
  }

  private clearPending(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.pending = [];
    this.pendingBytes = 0;
  }
}
