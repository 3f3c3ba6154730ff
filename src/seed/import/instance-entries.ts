import { isValidDevice } from "../../cloud/attachments/device-names.ts";
import { findInstanceType } from "../../cloud/catalogue/instance-types.ts";
import { findZone } from "../../cloud/catalogue/regions.ts";
import type { SeedInstance } from "../seed-schema.ts";
import { type AwsInstance, tagsOf } from "./aws-shapes.ts";
import type { Warn } from "./inventory.ts";

const LONGEST_ROLE = 64;

export const unknownZone = (zone: string) =>
  `ec2sim does not know its zone ${zone} (it has no Local or Wavelength Zones, and only commercial regions)`;

export function instanceEntries(instances: AwsInstance[], warn: Warn): SeedInstance[] {
  const holders = new Map<string, string>();
  return instances.flatMap((instance) => {
    const entry = entryOf(instance);
    const { InstanceId: id, InstanceType: type } = instance;
    const { zone, privateIp, rootDevice, instanceProfile } = entry;
    if (!findZone(zone) || !findInstanceType(type)) {
      warn(`${id} is left out: ${findZone(zone) ? `ec2sim does not know its type ${type}` : unknownZone(zone)}`);
      return [];
    }
    const holder = privateIp && holders.get(`${zone}/${privateIp}`);
    if (holder) {
      warn(`${id} gets another address: ${holder} has ${privateIp} too, and a seed does not keep VPCs apart`);
      entry.privateIp = undefined;
    } else holders.set(`${zone}/${privateIp}`, id);
    if (rootDevice && !isValidDevice(rootDevice)) {
      warn(`${id} gets another root device: ec2sim does not take the name ${rootDevice}`);
      entry.rootDevice = undefined;
    }
    if (instanceProfile && instanceProfile.length > LONGEST_ROLE) {
      warn(`${id}: the name of its instance profile is cut to ${LONGEST_ROLE} characters`);
      entry.instanceProfile = instanceProfile.slice(0, LONGEST_ROLE);
    }
    return entry;
  });
}

function entryOf(instance: AwsInstance): SeedInstance {
  const { MetadataOptions: options } = instance;
  const metadata = {
    tokens: options?.HttpTokens,
    endpoint: options?.HttpEndpoint,
    tags: options?.InstanceMetadataTags,
  };
  return {
    id: instance.InstanceId,
    type: instance.InstanceType,
    zone: instance.Placement.AvailabilityZone,
    state: instance.State.Name,
    privateIp: instance.PrivateIpAddress,
    networkInterfaces: instance.NetworkInterfaces?.length || undefined,
    image: instance.ImageId,
    rootDevice: instance.RootDeviceName,
    // The root volume is among the volumes, if the instance has one.
    rootVolume: false,
    instanceProfile: instance.IamInstanceProfile?.Arn.split("/").at(-1) ?? false,
    metadata: options && metadata,
    tags: tagsOf(instance),
  };
}
