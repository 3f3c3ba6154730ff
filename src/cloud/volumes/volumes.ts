import type { Zone } from "../catalogue/regions.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import type { Encryption } from "./encryption.ts";
import { volumeInUse, volumeKind } from "./errors.ts";
import { creating, deleting } from "./transitions.ts";
import type { Capacity } from "./volume-types.ts";

export const VOLUME_STATES = ["creating", "available", "in-use", "deleting", "error"] as const;
export type VolumeState = (typeof VOLUME_STATES)[number];

export interface VolumeSpec extends Capacity, Encryption {
  multiAttach: boolean;
  snapshotId?: string;
}

export interface Volume extends VolumeSpec {
  id: string;
  region: string;
  zone: string;
  state: VolumeState;
  createTime: number;
}

export class Volumes extends Collection<Volume> {
  constructor(cloud: Cloud) {
    super(cloud, volumeKind, "volumes");
  }

  beginCreate(zone: Zone, spec: VolumeSpec, identity?: Identity): Volume {
    const volume = this.create(zone, spec, identity, "creating");
    this.cloud.timeline.start(creating, { resourceId: volume.id });
    return volume;
  }

  /** A volume that is there at once, as a seed's or a launch's is. */
  create(zone: Zone, spec: VolumeSpec, identity?: Identity, state: VolumeState = "available"): Volume {
    return this.add({ ...spec, region: zone.region, zone: zone.name, state, createTime: this.cloud.now }, identity);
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

  vanish(id: string): void {
    this.remove(this.known(id));
  }
}
