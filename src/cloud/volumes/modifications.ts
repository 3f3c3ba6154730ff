import { Table } from "../../store/table.ts";
import type { Cloud } from "../cloud.ts";
import { checkModificationQuotas } from "../limits/quotas.ts";
import { modificationNotFound, modificationRateExceeded, modificationUnderWay, volumeInState } from "./errors.ts";
import { modifying } from "./transitions.ts";
import type { Capacity } from "./volume-types.ts";
import type { Volume } from "./volumes.ts";

const MOST_PER_DAY = 4;
const DAY = 24 * 3_600_000;

export const MODIFICATION_STATES = ["modifying", "optimizing", "completed", "failed"] as const;

/** What a modification can change. */
export interface Configuration extends Capacity {
  multiAttach: boolean;
}

export interface Modification {
  /** The volume's id: only its latest modification is kept. */
  id: string;
  region: string;
  state: (typeof MODIFICATION_STATES)[number];
  original: Configuration;
  target: Configuration;
  startTime: number;
  endTime?: number;
}

const configurationOf = ({ type, size, iops, throughput, multiAttach }: Configuration): Configuration => ({
  type,
  size,
  iops,
  throughput,
  multiAttach,
});

export class Modifications {
  readonly table: Table<Modification, "id">;

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "volume_modifications", { key: ["id"], about: ({ id }) => [id] });
  }

  of(volume: Volume): Modification {
    const modification = this.table.get(volume.id);
    if (!modification) throw modificationNotFound(volume.id);
    return modification;
  }

  begin(volume: Volume, target: Configuration): Modification {
    const { volumes, timeline, now } = this.cloud;
    const { id, region } = volume;
    if (volume.state !== "available" && volume.state !== "in-use") throw volumeInState(id, volume.state);
    const last = this.table.get(id);
    if (last && last.endTime === undefined) throw modificationUnderWay(id, last.state);
    const counted = volume.modifiedAt?.filter((time) => time + DAY > now) ?? [];
    if (counted.length >= MOST_PER_DAY) throw modificationRateExceeded(Math.min(...counted) + DAY);
    checkModificationQuotas(this.cloud, volume, target);

    if (last) this.table.delete(last);
    volumes.table.update(volume, { modifiedAt: [...counted, now] });
    timeline.start(modifying, { resourceId: id });
    const original = configurationOf(volume);
    return this.table.insert({ id, region, state: "modifying", original, target, startTime: now });
  }

  /** The volume shows its new values from here on: clients take `optimizing` for done. */
  optimize(id: string): void {
    const { target } = this.table.update({ id }, { state: "optimizing" });
    this.cloud.volumes.table.update({ id }, configurationOf(target));
  }

  end(id: string, state: "completed" | "failed"): void {
    this.table.update({ id }, { state, endTime: this.cloud.now });
  }
}
