import type { Undoable, Values } from "./change-log.ts";
import { encodeCell, type Query, type SqlValue } from "./query.ts";
import type { Store } from "./store.ts";

interface TableOptions<Row, Key> {
  key: readonly Key[];
  /** The resource that a row belongs to, and a second one that it touches. With this, writes go to the change log. */
  about?: (row: Row) => [resourceId: string, relatedId?: string];
}

/** The one way to write a table's rows, so that no change misses the log. Reads are SQL of the caller's. */
export class Table<Row extends object, Key extends keyof Row & string = keyof Row & string> implements Undoable {
  private readonly byKey: string;
  private readonly selects = new Map<string, Query<Row>>();
  private readonly updates = new Map<string, string>();
  private readonly deletion: string;
  private layout?: { columns: Query<Row>["columns"]; types: Map<string, string | null>; insert: string };
  private writes = 0;

  constructor(
    private readonly store: Store,
    readonly name: string,
    private readonly options: TableOptions<Row, Key>,
  ) {
    this.byKey = options.key.map((column) => `${column} = ?`).join(" AND ");
    this.deletion = `DELETE FROM ${name} WHERE ${this.byKey}`;
    if (options.about) store.changes.watch(this);
  }

  /** The rows that satisfy a constant SQL condition, which may end in ORDER BY or LIMIT. */
  where(condition: string): Query<Row> {
    let query = this.selects.get(condition);
    if (!query) {
      query = this.store.query<Row>(`SELECT * FROM ${this.name} WHERE ${condition}`);
      this.selects.set(condition, query);
    }
    return query;
  }

  get(...key: SqlValue[]): Row | undefined {
    return this.where(this.byKey).get(...key);
  }

  insert(row: Row): Row {
    this.add(row as Values);
    this.log(row, undefined, row as Values);
    return row;
  }

  /** Inserts a row whose key SQLite numbers, and returns the number. For tables outside the change log. */
  append(row: Omit<Row, Key>): number {
    return this.add(row as Values);
  }

  /** Changes the stored row, whatever the age of the caller's copy, and returns it as it now is. */
  update(key: Pick<Row, Key>, patch: Partial<Row>): Row {
    const row = this.get(...this.keyOf(key));
    if (!row) throw new Error(`No row ${this.keyOf(key)} in ${this.name} to update`);
    const before: Values = {};
    const after: Values = {};
    for (const column in patch) {
      if (row[column] === patch[column]) continue;
      before[column] = row[column] ?? null;
      after[column] = patch[column] ?? null;
    }
    if (Object.keys(after).length === 0) return row;
    this.change(key, after);
    for (const column of this.options.key) before[column] = row[column];
    this.log(row, before, after);
    return Object.assign(row, patch);
  }

  /** An update for a caller that needs no row back. Outside the change log it reads nothing. */
  set(key: Pick<Row, Key>, patch: Partial<Row>): void {
    if (this.options.about && this.store.changes.cause.kind !== "seed") this.update(key, patch);
    else this.change(key, patch);
  }

  delete(key: Pick<Row, Key>): void {
    const row = this.options.about && this.get(...this.keyOf(key));
    this.remove(key);
    if (row) this.log(row, row as Values, undefined);
  }

  /** A reader that remembers its result until this table changes through this object, or a write is undone. */
  cached<Value>(read: () => Value): () => Value {
    let last: { value: Value; version: number } | undefined;
    return () => {
      if (last?.version !== this.version) last = { value: read(), version: this.version };
      return last.value;
    };
  }

  /** Grows whenever the table's rows may have changed. */
  get version(): number {
    return this.writes + this.store.epoch;
  }

  undo(before: Values | undefined, after: Values | undefined): void {
    if (!before) this.remove(after ?? {});
    else if (!after) this.add(before);
    else this.change(before, Object.fromEntries(Object.keys(after).map((column) => [column, before[column]])));
  }

  private add(values: Values): number {
    const { columns, insert } = this.describe();
    return this.write(
      insert,
      columns.map(({ name, type }) => encodeCell(values[name], type)),
    );
  }

  private change(key: object, values: Values): void {
    const { types } = this.describe();
    const columns = Object.keys(values);
    const shape = columns.join(" = ?, ");
    let sql = this.updates.get(shape);
    if (!sql) {
      sql = `UPDATE ${this.name} SET ${shape} = ? WHERE ${this.byKey}`;
      this.updates.set(shape, sql);
    }
    this.write(sql, [...columns.map((column) => encodeCell(values[column], types.get(column))), ...this.keyOf(key)]);
  }

  private remove(key: object): void {
    this.write(this.deletion, this.keyOf(key));
  }

  private write(sql: string, cells: SqlValue[]): number {
    this.writes++;
    return Number(this.store.run(sql, ...cells).lastInsertRowid);
  }

  private log(row: Row, before: Values | undefined, after: Values | undefined): void {
    if (this.options.about) this.store.changes.record(this.name, this.options.about(row), before, after);
  }

  private keyOf(row: object): SqlValue[] {
    return this.options.key.map((column) => (row as Values)[column] as SqlValue);
  }

  private describe() {
    if (!this.layout) {
      const { columns } = this.where(this.byKey);
      this.layout = {
        columns,
        types: new Map(columns.map(({ name, type }) => [name, type])),
        insert: `INSERT INTO ${this.name} VALUES (${columns.map(() => "?").join(", ")})`,
      };
    }
    return this.layout;
  }
}
