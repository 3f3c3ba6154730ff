import { findZone, type Zone } from "../catalogue/regions.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import type { Snapshot } from "../snapshots/snapshots.ts";
import { type Encryption, lacksKey } from "./encryption.ts";
import { ioAlreadyEnabled, volumeInState, volumeInUse, volumeKind } from "./errors.ts";
import { creating, deleting, initializing } from "./transitions.ts";
import type { Capacity } from "./volume-types.ts";

export const VOLUME_STATES = ["creating", "available", "in-use", "deleting", "error"] as const;
export type VolumeState = (typeof VOLUME_STATES)[number];

export interface VolumeSpec extends Capacity, Encryption {
  multiAttach: boolean;
  snapshotId?: string;
  sourceVolumeId?: string;
  fastRestored?: true;
  /** In MiB/s. */
  initializationRate?: number;
}

export interface Volume extends VolumeSpec {
  id: string;
  region: string;
  zone: string;
  state: VolumeState;
  createTime: number;
  /** Whether an attachment has ever begun. */
  wasAttached?: true;
  initializing?: boolean;
  /** Since when its I/O has been disabled. */
  impairedAt?: number;
  autoEnableIo?: boolean;
  lastSnapshotAt?: number;
  /** When its recent modifications began; absent if it never had one. */
  modifiedAt?: number[];
}

export class Volumes extends Collection<Volume> {
  constructor(cloud: Cloud) {
    super(cloud, volumeKind, "volumes");
  }

  beginCreate(zone: Zone, spec: VolumeSpec, identity?: Identity): Volume {
    const volume = this.create(zone, spec, identity, "creating");
    const entry = this.cloud.timeline.start(creating, { resourceId: volume.id });
    // AWS looks for the key only after it has answered.
    if (lacksKey(this.cloud, spec)) this.cloud.timeline.fail(entry, "vanish");
    return volume;
  }

  beginRestore(zone: Zone, snapshot: Snapshot, spec: VolumeSpec, identity?: Identity): Volume {
    const { initializationRate: rate } = spec;
    if (rate === undefined && this.cloud.fastRestores.isEnabled(snapshot, zone)) {
      return this.beginCreate(zone, { ...spec, fastRestored: true }, identity);
    }
    const atRate = rate && Math.round((snapshot.size * 1024 * 1000) / rate);
    return this.beginInitialize(this.beginCreate(zone, spec, identity), atRate);
  }

  beginCopy(source: Volume, spec: VolumeSpec, identity?: Identity): Volume {
    if (source.state !== "available" && source.state !== "in-use") throw volumeInState(source.id, source.state);
    const zone = findZone(source.zone);
    if (!zone) throw new Error(`There is no zone ${source.zone}`);
    return this.beginInitialize(this.beginCreate(zone, { ...spec, sourceVolumeId: source.id }, identity));
  }

  /** A volume that is there at once, as a seed's or a launch's is. */
  create(zone: Zone, spec: VolumeSpec, identity?: Identity, state: VolumeState = "available"): Volume {
    return this.add({ region: zone.region, zone: zone.name, state, createTime: this.cloud.now, ...spec }, identity);
  }

  beginDelete(volume: Volume): void {
    const { attachments, timeline } = this.cloud;
    const holders = attachments.ofVolume(volume.id).map((attachment) => attachment.instanceId);
    if (holders.length > 0) throw volumeInUse(volume.id, holders);
    if (volume.state === "deleting") return;
    timeline.cancel(timeline.entriesOf(volume.id));
    this.setState(volume.id, "deleting");
    timeline.start(deleting, { resourceId: volume.id });
  }

  setState(id: string, state: VolumeState): void {
    this.table.update({ id }, { state });
  }

  /** Disables a volume's I/O, as AWS does when it doubts the data, until it is enabled again. */
  impair(volume: Volume): void {
    if (volume.autoEnableIo) return;
    this.table.update(volume, { impairedAt: volume.impairedAt ?? this.cloud.now });
  }

  enableIo(volume: Volume): void {
    if (volume.impairedAt === undefined) throw ioAlreadyEnabled(volume.id);
    this.table.update(volume, { impairedAt: undefined });
  }

  vanish(id: string): void {
    const volume = this.known(id);
    if (volume.modifiedAt) this.cloud.modifications.table.delete(volume);
    this.remove(volume);
  }

  /** Starts with the request and not when creation ends, so that a fault on the request can stall it. */
  private beginInitialize(volume: Volume, timeOnAws?: number): Volume {
    const { timeline, settings } = this.cloud;
    const delay = settings.get().timing === "aws" ? timeOnAws : undefined;
    timeline.start(initializing, { resourceId: volume.id }, delay);
    return this.table.update(volume, { initializing: true });
  }
}
