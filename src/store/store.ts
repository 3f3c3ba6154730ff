import type { Database, Statement } from "better-sqlite3";
import { ChangeLog } from "./change-log.ts";
import { Query, type SqlValue } from "./query.ts";

/** Filters make statements of many shapes; past this many, the cache starts again. */
const MOST_STATEMENTS = 1000;

/** One account's database: its statements, transactions and change log. */
export class Store {
  readonly changes = new ChangeLog(this);
  /** Grows whenever writes are undone, so that what was cached from them is read again. */
  epoch = 0;
  /** Counts statements that write, so that a caller can tell whether anything may have changed. */
  writes = 0;
  private readonly queries = new Map<string, Query<unknown>>();
  private readonly commands = new Map<string, Statement<SqlValue[]>>();
  /** Transactions entered, and how many of them SQLite knows of: one opens on its first write, so a read pays nothing. */
  private depth = 0;
  private opened = 0;

  constructor(private readonly db: Database) {}

  query<Row>(sql: string): Query<Row> {
    let query = this.queries.get(sql);
    if (!query) {
      if (this.queries.size >= MOST_STATEMENTS) this.queries.clear();
      query = new Query(this.db, sql);
      this.queries.set(sql, query);
    }
    return query as Query<Row>;
  }

  run(sql: string, ...values: SqlValue[]) {
    for (; this.opened < this.depth; this.opened++) this.command(this.opened === 0 ? "BEGIN" : "SAVEPOINT step").run();
    this.writes++;
    return this.command(sql).run(...values);
  }

  /** All of `work` happens, or none. Within another transaction it is a savepoint. */
  transaction<Result>(work: () => Result): Result {
    return this.within(work, true);
  }

  /** Runs `work` and then undoes whatever it wrote. */
  rehearse<Result>(work: () => Result): Result {
    return this.within(work, false);
  }

  /** Empties every table. */
  wipe(): void {
    this.run("PRAGMA defer_foreign_keys = ON");
    for (const name of this.tableNames().reverse()) this.run(`DELETE FROM ${name}`);
    this.epoch++;
  }

  /** The whole database, for `openImage`. */
  image(): Buffer {
    return this.db.serialize();
  }

  /** Replaces every row with those of another store of the same format. Run it in a transaction. */
  replaceWith(source: Store): void {
    this.wipe();
    for (const name of this.tableNames()) {
      const select = source.db.prepare<[], SqlValue[]>(`SELECT * FROM ${name}`).raw();
      const insert = `INSERT INTO ${name} VALUES (${select.columns().map(() => "?")})`;
      for (const row of select.iterate()) this.run(insert, ...row);
    }
  }

  close(): void {
    this.db.close();
  }

  private tableNames(): string[] {
    const tables = this.query<{ name: string }>("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid");
    return tables.all().map((table) => table.name);
  }

  private within<Result>(work: () => Result, keep: boolean): Result {
    const level = this.depth++;
    let kept = false;
    try {
      const result = work();
      if (keep && this.opened > level) this.command(level === 0 ? "COMMIT" : "RELEASE step").run();
      kept = keep;
      return result;
    } finally {
      const wrote = this.opened > level;
      this.depth = level;
      this.opened = Math.min(this.opened, level);
      if (wrote && !kept) this.undo(level);
    }
  }

  private undo(level: number): void {
    this.epoch++;
    // On a full disk SQLite has rolled back by itself.
    if (this.db.inTransaction) this.db.exec(level === 0 ? "ROLLBACK" : "ROLLBACK TO step; RELEASE step");
  }

  private command(sql: string): Statement<SqlValue[]> {
    let statement = this.commands.get(sql);
    if (!statement) {
      statement = this.db.prepare<SqlValue[]>(sql);
      this.commands.set(sql, statement);
    }
    return statement;
  }
}
