import type { Statement } from "better-sqlite3";

export type SqlValue = string | number | Buffer | null;

/** A prepared SELECT whose rows come as the model likes them: booleans, parsed JSON, undefined for NULL. */
export class Query<Row> {
  readonly columns: { name: string; type: string | null }[];
  private readonly statement: Statement<SqlValue[], SqlValue[]>;

  constructor(statement: Statement) {
    this.columns = statement.columns();
    // Arrays cross from the driver several times faster than objects.
    this.statement = statement.raw() as Statement<SqlValue[], SqlValue[]>;
  }

  get(...values: SqlValue[]): Row | undefined {
    const cells = this.statement.get(...values);
    return cells && this.decode(cells);
  }

  all(...values: SqlValue[]): Row[] {
    return this.statement.all(...values).map((cells) => this.decode(cells));
  }

  private decode(cells: SqlValue[]): Row {
    const row: Record<string, unknown> = {};
    let i = 0;
    for (const { name, type } of this.columns) {
      const cell = cells[i++];
      if (cell === null) row[name] = undefined;
      else if (type === "BOOLEAN") row[name] = cell === 1;
      else row[name] = type === "JSON_TEXT" ? JSON.parse(cell as string) : cell;
    }
    return row as Row;
  }
}

export function encodeCell(value: unknown, type: string | null | undefined): SqlValue {
  if (value === undefined || value === null) return null;
  if (type === "BOOLEAN") return value ? 1 : 0;
  return type === "JSON_TEXT" ? JSON.stringify(value) : (value as SqlValue);
}
