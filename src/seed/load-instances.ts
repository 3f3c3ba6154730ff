import { isValidDevice, nameOf } from "../cloud/attachments/device-names.ts";
import { findInstanceType } from "../cloud/catalogue/instance-types.ts";
import type { Zone } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import type { Image } from "../cloud/images/images.ts";
import { stockImages } from "../cloud/images/stock-images.ts";
import {
  defaultAttributes,
  type Instance,
  type InstanceAttributes,
  type InstanceState,
  instanceProfileArn,
} from "../cloud/instances/instance.ts";
import type { LaunchVolume } from "../cloud/instances/launch.ts";
import { InputError } from "../input/input-error.ts";
import { loadAttachment, loadVolumes } from "./load-volumes.ts";
import { at, repeat } from "./seed-entry.ts";
import type { SeedInstance } from "./seed-schema.ts";
import { subnetAround, subnetWithRoom, unclaimedAddress } from "./seed-subnets.ts";

/** What an entry has to know of the rest of its seed. */
export interface Surroundings {
  instances: SeedInstance[];
  /** `instance/name` for each device name that the seed's volumes ask for. */
  claimedNames: Set<string>;
  claimedAddresses: Set<string>;
}

/** Launches an entry's instances. One that is to be stopped or to end has yet to `enterState`. */
export function loadInstances(cloud: Cloud, zone: Zone, entry: SeedInstance, surroundings: Surroundings): Instance[] {
  const { privateIp, networkInterfaces = 1, volumes = [], state } = entry;
  const type = findInstanceType(entry.type ?? "m5.large");
  if (!type) throw new InputError(`there is no instance type ${JSON.stringify(entry.type)}`);
  if (privateIp && (entry.count ?? 1) > 1)
    throw new InputError("instances cannot share a privateIp; leave out it or count");
  const image = imageFor(cloud, entry, type.architectures);
  const rootDevice = entry.rootDevice ?? image.rootDevice;
  if (!isValidDevice(rootDevice)) throw new InputError(`${JSON.stringify(rootDevice)} is not a valid rootDevice`);
  const hasOwnRoot =
    surroundings.claimedNames.has(`${entry.id}/${nameOf(rootDevice)}`) ||
    volumes.some(({ device }) => device && nameOf(device) === nameOf(rootDevice));
  const needsRoot = !hasOwnRoot && entry.rootVolume !== false && state !== "terminated";

  return repeat(cloud, entry, (identity) => {
    const subnet = privateIp
      ? subnetAround(cloud, zone, privateIp, surroundings.instances)
      : subnetWithRoom(cloud, zone, networkInterfaces);
    const furtherAddress = () => privateIp && unclaimedAddress(cloud, subnet, surroundings.claimedAddresses);
    const interfaces = Array.from({ length: networkInterfaces }, (_, deviceIndex) => ({
      subnet,
      deviceIndex,
      privateIp: deviceIndex === 0 ? privateIp : furtherAddress(),
      deleteOnTermination: true,
    }));
    const instance = cloud.instances.launch(
      {
        ...identity,
        zone,
        type,
        reservationId: cloud.resources.newId("r"),
        launchIndex: 0,
        imageId: entry.image ?? image.id,
        architecture: image.architecture,
        rootDevice,
        wantsPublicIp: subnet.mapPublicIp,
        attributes: attributesOf(cloud, entry),
        volumes: needsRoot ? rootVolumeOf(image, rootDevice) : [],
        interfaces,
      },
      state === "pending" ? "pending" : "running",
    );
    for (const { device } of volumes) if (device) surroundings.claimedNames.add(`${instance.id}/${nameOf(device)}`);
    for (const [i, { device, deleteOnTermination, ...volume }] of volumes.entries()) {
      at(`volumes[${i}]`, () => {
        for (const made of loadVolumes(cloud, zone, volume)) {
          loadAttachment(
            cloud,
            made,
            instance,
            { instance: instance.id, device, deleteOnTermination },
            surroundings.claimedNames,
          );
        }
      });
    }
    if (volumes.length > 0) cloud.instances.noteBootDevices(instance);
    return instance;
  });
}

export function enterState({ instances }: Cloud, instance: Instance, state: InstanceState | undefined): void {
  if (state === "stopping") instances.beginStop(instance);
  else if (state === "stopped") instances.stopNow(instance);
  else if (state === "shutting-down") instances.beginTerminate(instance);
  else if (state === "terminated") instances.endTerminate(instances.beginTerminate(instance).id);
}

export const DEFAULT_PROFILE = "node";

function attributesOf(
  { accountId }: Cloud,
  { instanceProfile = DEFAULT_PROFILE, metadata }: SeedInstance,
): InstanceAttributes {
  return {
    ...defaultAttributes,
    instanceProfileArn: instanceProfile ? instanceProfileArn(accountId, instanceProfile) : undefined,
    metadata: { ...defaultAttributes.metadata, ...metadata },
  };
}

/** The image that the entry names, or a stock one to stand in for it. */
function imageFor(cloud: Cloud, { image, rootDevice, type }: SeedInstance, architectures: string[]): Image {
  const named = image === undefined ? undefined : cloud.images.find(image);
  if (named) return named;
  const stock = stockImages(cloud.region.name);
  const suitable = stock.filter((it) => architectures.some((name) => name.replace(/_mac$/, "") === it.architecture));
  const chosen = suitable.find((it) => it.rootDevice === rootDevice) ?? suitable[0];
  if (!chosen) throw new InputError(`no stock image runs on ${type}`);
  return chosen;
}

function rootVolumeOf(image: Image, rootDevice: string): LaunchVolume[] {
  return image.mappings
    .filter((mapping) => mapping.device === image.rootDevice)
    .map(({ device: _, deleteOnTermination, ...spec }) => ({
      device: rootDevice,
      deleteOnTermination,
      spec: { ...spec, multiAttach: false },
    }));
}
