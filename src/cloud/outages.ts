import { Table } from "../store/table.ts";
import type { Entry } from "../time/transition.ts";
import type { Cloud } from "./cloud.ts";

export const HARMS = ["none", "impair"] as const;

export interface Outage {
  zone: string;
  /** What it does to the zone's running instances. */
  harm: (typeof HARMS)[number];
  since: number;
}

/** Zones that are down. Their requests are still answered, but nothing in them finishes. */
export class Outages {
  private readonly table: Table<Outage, "zone">;
  private readonly all: () => Outage[];

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "outages", { key: ["zone"], about: ({ zone }) => [zone] });
    this.all = this.table.cached(() => this.table.where("true").all());
  }

  of(zone: string | undefined): Outage | undefined {
    return this.all().find((outage) => outage.zone === zone);
  }

  begin(zone: string, harm: Outage["harm"]): void {
    if (this.of(zone)) {
      this.table.update({ zone }, { harm });
      return;
    }
    this.table.insert({ zone, harm, since: this.cloud.now });
    for (const entry of this.entriesIn(zone)) this.catch(entry);
  }

  end(zone: string): void {
    this.table.delete({ zone });
    this.cloud.timeline.releaseFrom(this.entriesIn(zone), "zone-outage");
  }

  /** Stalls a transition if its zone is down. */
  catch(entry: Entry): void {
    if (this.all().length === 0 || entry.background) return;
    if (this.of(this.zoneOf(entry))) this.cloud.timeline.hold(entry, { reason: "zone-outage" });
  }

  private entriesIn(zone: string): Entry[] {
    return this.cloud.timeline.underWay().filter((entry) => this.zoneOf(entry) === zone);
  }

  /** A snapshot is in no zone, but it is read from its volume's, and a fast restore of it names one. */
  zoneOf({ resourceId, data }: Entry): string | undefined {
    const { resources, snapshots } = this.cloud;
    const snapshot = snapshots.table.get(resourceId);
    if (snapshot && typeof data === "string") return data;
    return resources.table.get(snapshot?.volumeId ?? resourceId)?.zone;
  }
}
