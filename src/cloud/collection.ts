import { Table } from "../store/table.ts";
import type { Cloud } from "./cloud.ts";
import type { ResourceKind } from "./resource-kind.ts";
import type { Tag } from "./tags/tags.ts";

export interface Regional {
  id: string;
  region: string;
  zone?: string;
}

/** What a creation may choose besides the resource's own fields. */
export interface Identity {
  id?: string;
  tags?: Tag[];
}

/** The resources of one kind, in one table. */
export class Collection<Row extends Regional> {
  readonly table: Table<Row, "id">;

  constructor(
    protected readonly cloud: Cloud,
    readonly kind: ResourceKind,
    tableName: string,
    relatedId?: (row: Row) => string | undefined,
  ) {
    this.table = new Table(cloud.store, tableName, { key: ["id"], about: (row) => [row.id, relatedId?.(row)] });
  }

  /** The resource as the present request finds it: in its region, and not too young to be seen. */
  find(id: string): Row | undefined {
    const row = this.table.get(id);
    return row && this.cloud.sees(row) ? row : undefined;
  }

  get(id: string): Row {
    const row = this.find(id);
    if (!row) throw this.kind.notFound([id]);
    return row;
  }

  /** Each resource once. One missing id fails them all, and the error names only the missing. */
  getAll(ids: string[]): Row[] {
    const rows: Row[] = [];
    const missing: string[] = [];
    for (const id of new Set(ids)) {
      const row = this.find(id);
      if (row) rows.push(row);
      else missing.push(id);
    }
    if (missing.length > 0) throw this.kind.notFound(missing);
    return rows;
  }

  /** A resource that the model itself refers to, and that must therefore exist, in whatever region. */
  known(id: string): Row {
    const row = this.table.get(id);
    if (!row) throw new Error(`${id} is missing from ${this.table.name}`);
    return row;
  }

  protected add(fields: Omit<Row, "id">, { id, tags = [] }: Identity = {}): Row {
    // A spread at the start of a literal, with more after it, takes V8's slow path.
    const row = { id: "", ...fields } as Row;
    row.id = id ?? this.cloud.resources.newId(this.kind.prefix);
    this.cloud.resources.add(this.kind, row);
    this.table.insert(row);
    this.cloud.tags.put(row.id, tags, true);
    return row;
  }

  protected remove(row: Row): void {
    this.table.delete(row);
    this.cloud.resources.remove(row.id);
  }
}
