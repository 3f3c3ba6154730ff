import { Table } from "../store/table.ts";
import type { Cloud } from "./cloud.ts";
import type { ResourceKind } from "./resource-kind.ts";

/** What every resource has, whatever its kind. */
export interface Resource {
  id: string;
  type: string;
  region: string;
  zone?: string;
  /** Made by a seed or with its region, and not by a client. */
  seeded: boolean;
  createdAt: number;
}

/** The register of all resources of an account, and the source of their ids. */
export class Resources {
  readonly table: Table<Resource, "id">;
  /** Ids that a seed being loaded will bring, and that must not be made up before it does. */
  reserved: ReadonlySet<string> = new Set();
  private added?: string[];

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "resources", { key: ["id"], about: (resource) => [resource.id] });
  }

  add(kind: ResourceKind, { id, region, zone }: Pick<Resource, "id" | "region" | "zone">): void {
    const seeded = this.cloud.store.changes.cause.kind === "seed";
    this.table.insert({ id, type: kind.type, region, zone, seeded, createdAt: this.cloud.now });
    this.added?.push(id);
  }

  /** Runs `work`, and returns the ids of the resources that it added with its result. */
  watch<Result>(work: () => Result): [Result, string[]] {
    this.added = [];
    try {
      return [work(), this.added];
    } finally {
      this.added = undefined;
    }
  }

  remove(id: string): void {
    this.cloud.tags.remove(id, this.cloud.tags.of(id));
    this.cloud.clientTokens.retire(id);
    this.cloud.timeline.cancel(this.cloud.timeline.entriesOf(id));
    this.table.delete({ id });
  }

  /** The next unused id from the prefix's own stream. A seed gives every account the same ids; a client does not. */
  newId(prefix: string): string {
    const { store, accountId, random } = this.cloud;
    const stream = `${prefix}/${store.changes.cause.kind === "seed" ? "seed" : accountId}`;
    for (;;) {
      const id = this.format(prefix, random.hex(stream, 16));
      if (!this.reserved.has(id) && !this.table.get(id)) return id;
    }
  }

  /** An id that follows from a name, so that the order in which regions are first used changes nothing. */
  fixedId(prefix: string, name: string): string {
    return this.format(prefix, this.cloud.random.hexAt(`${prefix}/${name}`, 0, 16));
  }

  private format(prefix: string, hex: string): string {
    return this.cloud.settings.get().idFormat === "short" ? `${prefix}-${hex.slice(0, 8)}` : `${prefix}-0${hex}`;
  }
}
