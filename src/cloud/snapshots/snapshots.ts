import type { Timing } from "../../time/timing.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { stockImages } from "../images/stock-images.ts";
import { checkCopyQuotas, checkSnapshotQuotas } from "../limits/quotas.ts";
import type { Encryption } from "../volumes/encryption.ts";
import { volumeInState } from "../volumes/errors.ts";
import type { Volume } from "../volumes/volumes.ts";
import { nothingToRestore, snapshotInState, snapshotInUse, snapshotKind, snapshotRateExceeded } from "./errors.ts";
import { copying, snapshotting } from "./transitions.ts";

/** The least time between two snapshots of a volume. As on AWS, it is over before the first has completed. */
const INTERVAL: Record<Timing, number> = { instant: 0, fast: 50, aws: 15_000 };

/** What AWS gives as the volume of a snapshot that was not taken from one. */
const NO_VOLUME = "vol-ffffffff";

export const SNAPSHOT_STATES = ["pending", "completed", "error"] as const;

export interface Snapshot extends Encryption {
  id: string;
  region: string;
  ownerId: string;
  /** Marks the public snapshot of a stock image. */
  ownerAlias?: "amazon";
  volumeId: string;
  size: number;
  description: string;
  state: (typeof SNAPSHOT_STATES)[number];
  startTime: number;
  completionTime?: number;
  /** Account ids, after `all` if it is public. */
  sharedWith?: string[];
  copied?: true;
  /** The duration that a time-based copy asked for. */
  copyMinutes?: number;
  /** Why it is in `error`, where that is known. */
  failure?: string;
}

type CopySpec = Encryption & Pick<Snapshot, "description" | "copyMinutes">;

export class Snapshots extends Collection<Snapshot> {
  constructor(cloud: Cloud) {
    super(cloud, snapshotKind, "snapshots");
  }

  beginCreate(volume: Volume, description: string, identity?: Identity): Snapshot {
    const { volumes, timeline, settings, accountId: ownerId, now } = this.cloud;
    const { id: volumeId, region, size, encrypted, kmsKeyId, lastSnapshotAt = -Infinity } = volume;
    if (volume.state !== "available" && volume.state !== "in-use") throw volumeInState(volumeId, volume.state);
    if (now < lastSnapshotAt + INTERVAL[settings.get().timing]) throw snapshotRateExceeded();
    checkSnapshotQuotas(this.cloud, volume);
    volumes.table.update(volume, { lastSnapshotAt: now });
    const snapshot = this.add(
      { region, ownerId, volumeId, size, encrypted, kmsKeyId, description, state: "pending", startTime: now },
      identity,
    );
    timeline.start(snapshotting, { resourceId: snapshot.id });
    return snapshot;
  }

  /** Copies into the present region. AWS accepts a source that is missing or not complete, and fails the copy later. */
  beginCopy(source: Snapshot | undefined, spec: CopySpec, identity?: Identity): Snapshot {
    const { timeline, region, accountId: ownerId, now } = this.cloud;
    checkCopyQuotas(this.cloud);
    const origin = { region: region.name, ownerId, volumeId: NO_VOLUME, size: source?.size ?? 0 };
    const copy = this.add({ ...spec, ...origin, copied: true, state: "pending", startTime: now }, identity);
    const failure =
      source?.state === "completed" ? undefined : `Source snapshot is not ${source ? "complete" : "found"}`;
    const entry = timeline.start(copying, { resourceId: copy.id, data: failure });
    if (failure) timeline.fail(entry, "error");
    return copy;
  }

  /** Adds the snapshots behind a region's stock images. */
  addStock(region: string): void {
    for (const { ownerId, description = "", createTime, mappings } of stockImages(region)) {
      for (const { snapshotId: id, size, encrypted } of mappings) {
        const origin = { region, ownerId, ownerAlias: "amazon", volumeId: NO_VOLUME, description } as const;
        const times = { startTime: createTime, completionTime: createTime };
        this.add({ ...origin, ...times, size, encrypted, state: "completed" }, { id });
      }
    }
  }

  /** A snapshot that a volume can be made from. */
  restorable(id: string): Snapshot {
    const snapshot = this.find(id);
    if (!snapshot) throw nothingToRestore();
    if (snapshot.state !== "completed") throw snapshotInState(snapshot.state);
    return snapshot;
  }

  /** A snapshot that the account may change. To such calls, another owner's does not exist. */
  owned(id: string): Snapshot {
    const snapshot = this.get(id);
    if (snapshot.ownerAlias) throw snapshotKind.notFound([id]);
    return snapshot;
  }

  delete(snapshot: Snapshot): void {
    const imageIds = this.cloud.images.usingSnapshot(snapshot.id).map((image) => image.id);
    if (imageIds.length > 0) throw snapshotInUse(snapshot.id, imageIds);
    this.cloud.snapshotLocks.clearForDeletion(snapshot);
    this.cloud.fastRestores.removeAll(snapshot);
    this.remove(snapshot);
  }
}
