import type { Database, Statement } from "better-sqlite3";

export type SqlValue = string | number | Buffer | null;

/** From this many columns on, a row crosses from the driver faster as one JSON text than cell by cell. */
const WIDE = 8;

/** A prepared SELECT whose rows come as the model likes them: booleans, parsed JSON, undefined for NULL. */
export class Query<Row> {
  readonly columns: { name: string; type: string | null }[];
  private readonly statement: Statement<SqlValue[]>;
  private readonly decode: (row: unknown) => Row;

  constructor(db: Database, sql: string) {
    const plain = db.prepare<SqlValue[]>(sql);
    this.columns = plain.columns();
    const decode = decoderOf<Row>(this.columns);
    if (this.columns.length < WIDE) {
      this.statement = plain.raw();
      this.decode = (cells) => decode(cells as SqlValue[]);
    } else {
      const names = this.columns.map(({ name }) => `"${name}"`);
      this.statement = db.prepare<SqlValue[]>(`SELECT json_array(${names}) FROM (${sql})`).pluck();
      this.decode = (text) => decode(JSON.parse(text as string));
    }
  }

  get(...values: SqlValue[]): Row | undefined {
    const row = this.statement.get(...values);
    return row === undefined ? undefined : this.decode(row);
  }

  all(...values: SqlValue[]): Row[] {
    return this.statement.all(...values).map(this.decode);
  }
}

/**
 * Compiles a row's decoding into one object literal, which V8 builds several times faster than a loop can. Only the
 * names of columns go into the code, and they come from our own SQL.
 */
function decoderOf<Row>(columns: Query<Row>["columns"]): (cells: SqlValue[]) => Row {
  const members = columns.map(({ name, type }, i) => {
    const value = type === "BOOLEAN" ? `c[${i}] === 1` : type === "JSON_TEXT" ? `JSON.parse(c[${i}])` : `c[${i}]`;
    return `${JSON.stringify(name)}: c[${i}] === null ? undefined : ${value}`;
  });
  return new Function("c", `return { ${members.join(", ")} };`) as (cells: SqlValue[]) => Row;
}

export function encodeCell(value: unknown, type: string | null | undefined): SqlValue {
  if (value === undefined || value === null) return null;
  if (type === "BOOLEAN") return value ? 1 : 0;
  return type === "JSON_TEXT" ? JSON.stringify(value) : (value as SqlValue);
}
