import type { Store } from "./store.ts";
import { Table } from "./table.ts";

/** One named JSON value of an account, such as its settings. Reading it is as cheap as reading a field. */
export class Cell<Value> {
  readonly get: () => Value;
  private readonly table: Table<{ name: string; value: Value }, "name">;

  constructor(
    store: Store,
    private readonly name: string,
    initial: Value,
    complete = (stored: Value) => stored,
  ) {
    this.table = new Table(store, "cells", { key: ["name"] });
    this.get = this.table.cached(() => complete(this.table.get(name)?.value ?? initial));
  }

  set(value: Value): void {
    this.table.delete({ name: this.name });
    this.table.insert({ name: this.name, value });
  }
}
