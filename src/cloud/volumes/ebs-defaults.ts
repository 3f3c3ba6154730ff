import { Table } from "../../store/table.ts";
import type { Cloud } from "../cloud.ts";

interface Defaults {
  encrypts?: boolean;
  /** The ARN of the key that takes the place of the one that AWS manages. */
  kmsKeyId?: string;
}

/** Encryption by default and the default key, of the present region. */
export class EbsDefaults {
  private readonly table: Table<Defaults & { region: string }, "region">;
  private readonly all: () => (Defaults & { region: string })[];

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "ebs_defaults", { key: ["region"], about: ({ region }) => [region] });
    this.all = this.table.cached(() => this.table.where("true").all());
  }

  get(): Defaults {
    return this.all().find((it) => it.region === this.cloud.region.name) ?? {};
  }

  change(patch: Defaults): void {
    const region = this.cloud.region.name;
    if (this.table.get(region)) this.table.update({ region }, patch);
    else this.table.insert({ region, ...patch });
  }
}
