import type { InstanceType } from "../catalogue/instance-types.ts";
import type { Zone } from "../catalogue/regions.ts";
import type { Identity } from "../collection.ts";
import type { InterfaceSpec } from "../networks/network-interfaces.ts";
import type { VolumeSpec } from "../volumes/volumes.ts";
import type { Instance } from "./instance.ts";

export interface LaunchVolume extends Identity {
  device: string;
  spec: VolumeSpec;
  deleteOnTermination: boolean;
}

export interface LaunchInterface extends InterfaceSpec, Identity {
  /** An interface to attach, in place of a new one. */
  existingId?: string;
  secondaries?: { addresses: string[]; count: number };
  deviceIndex: number;
  deleteOnTermination: boolean;
}

/** All that one instance is launched from, checked and with its defaults filled in. */
export interface Launch
  extends Identity,
    Pick<
      Instance,
      | "reservationId"
      | "launchIndex"
      | "imageId"
      | "architecture"
      | "rootDevice"
      | "wantsPublicIp"
      | "clientToken"
      | "attributes"
    > {
  zone: Zone;
  type: InstanceType;
  volumes: LaunchVolume[];
  /** The first is the primary. */
  interfaces: LaunchInterface[];
}
