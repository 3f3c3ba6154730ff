import { Cell } from "../../store/cell.ts";
import type { Cloud } from "../cloud.ts";

interface Defaults {
  encrypts?: boolean;
  /** The ARN of the key that takes the place of the one that AWS manages. */
  kmsKeyId?: string;
}

/** Encryption by default and the default key, of the present region. */
export class EbsDefaults {
  private readonly byRegion: Cell<Record<string, Defaults>>;

  constructor(private readonly cloud: Cloud) {
    this.byRegion = new Cell(cloud.store, "ebsDefaults", {});
  }

  get(): Defaults {
    return this.byRegion.get()[this.cloud.region.name] ?? {};
  }

  change(patch: Defaults): void {
    this.byRegion.set({ ...this.byRegion.get(), [this.cloud.region.name]: { ...this.get(), ...patch } });
  }
}
