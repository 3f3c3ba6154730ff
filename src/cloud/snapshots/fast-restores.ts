import { Table } from "../../store/table.ts";
import type { Zone } from "../catalogue/regions.ts";
import type { Cloud } from "../cloud.ts";
import { fastRestoreNotEnabled, snapshotInState } from "./errors.ts";
import type { Snapshot } from "./snapshots.ts";
import { disablingFastRestore, enablingFastRestore } from "./transitions.ts";

/** Fast snapshot restore for one snapshot in one zone. A disabled one has no row. */
export interface FastRestore {
  snapshotId: string;
  zone: string;
  region: string;
  state: "enabling" | "optimizing" | "enabled" | "disabling";
  enablingTime: number;
  optimizingTime?: number;
  enabledTime?: number;
  disablingTime?: number;
}

export class FastRestores {
  readonly table: Table<FastRestore, "snapshotId" | "zone">;

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "fast_restores", {
      key: ["snapshotId", "zone"],
      about: ({ snapshotId }) => [snapshotId],
    });
  }

  isEnabled(snapshot: Snapshot, zone: Zone): boolean {
    return this.table.get(snapshot.id, zone.name)?.state === "enabled";
  }

  /** A pending snapshot will do: the EBS CSI driver asks straight after CreateSnapshot. */
  beginEnable({ id: snapshotId, region, state }: Snapshot, { name: zone }: Zone): FastRestore {
    if (state === "error") throw snapshotInState(state);
    const earlier = this.table.get(snapshotId, zone);
    if (earlier && earlier.state !== "disabling") return earlier;
    if (earlier) {
      this.cancelTransition(earlier);
      this.table.delete(earlier);
    }
    this.cloud.timeline.start(enablingFastRestore, { resourceId: snapshotId, data: zone });
    return this.table.insert({ snapshotId, zone, region, state: "enabling", enablingTime: this.cloud.now });
  }

  beginDisable({ id }: Snapshot, { name: zone }: Zone): FastRestore {
    const restore = this.table.get(id, zone);
    if (!restore) throw fastRestoreNotEnabled(id, zone);
    if (restore.state === "disabling") return restore;
    this.cancelTransition(restore);
    this.cloud.timeline.start(disablingFastRestore, { resourceId: id, data: zone });
    return this.table.update(restore, { state: "disabling", disablingTime: this.cloud.now });
  }

  removeAll({ id }: Snapshot): void {
    for (const restore of this.table.where("snapshotId = ?").all(id)) this.table.delete(restore);
  }

  private cancelTransition({ snapshotId, zone }: FastRestore): void {
    const { timeline } = this.cloud;
    timeline.cancel(timeline.entriesOf(snapshotId).filter((entry) => entry.data === zone));
  }
}
