import type { BlockDeviceMapping, EbsBlockDevice } from "@aws-sdk/client-ec2";
import { isValidDevice, nameOf, xenTwinOf } from "../../../cloud/attachments/device-names.ts";
import { attachmentLimitExceeded } from "../../../cloud/attachments/errors.ts";
import { missingParameter } from "../../../cloud/aws-error.ts";
import type { InstanceType } from "../../../cloud/catalogue/instance-types.ts";
import type { Cloud } from "../../../cloud/cloud.ts";
import type { Image, ImageMapping } from "../../../cloud/images/images.ts";
import { invalidMapping } from "../../../cloud/instances/errors.ts";
import type { LaunchVolume } from "../../../cloud/instances/launch.ts";
import { snapshotKind } from "../../../cloud/snapshots/errors.ts";
import { grantEncryption } from "../../../cloud/volumes/encryption.ts";
import { grantCapacity, hasSettableIops, isBootable, volumeTypeNamed } from "../../../cloud/volumes/volume-types.ts";
import { required, wellFormed } from "../../action.ts";

/** The volumes of a launch, the root first: the image's mappings, changed and added to by the request's. */
export function launchVolumes(
  cloud: Cloud,
  image: Pick<Image, "rootDevice" | "mappings">,
  mappings: BlockDeviceMapping[] = [],
): LaunchVolume[] {
  const asked = new Map<string, BlockDeviceMapping>();
  for (const mapping of mappings) {
    const device = required(mapping.DeviceName, "deviceName");
    if (!isValidDevice(device)) throw invalidMapping(`Invalid device name ${device}`);
    if (asked.has(nameOf(device)))
      throw invalidMapping(`The device '${device}' is used in more than one block-device mapping`);
    asked.set(nameOf(device), mapping);
  }
  const inherited = new Map(image.mappings.map((mapping) => [nameOf(mapping.device), mapping]));
  const root = nameOf(image.rootDevice);

  return [...new Set([root, ...inherited.keys(), ...asked.keys()])].flatMap((name) => {
    const { DeviceName, Ebs, NoDevice, VirtualName }: BlockDeviceMapping = asked.get(name) ?? {};
    const base = inherited.get(name);
    const device = base?.device ?? DeviceName ?? name;
    // Instance-store disks are no volumes, and AWS does not list them.
    if (NoDevice !== undefined || VirtualName) {
      if (name === root) throw invalidMapping(`The root device ${device} must be an EBS volume`);
      return [];
    }
    const volume = launchVolume(cloud, device, Ebs, base);
    if (name === root && !isBootable(volume.spec.type)) {
      throw invalidMapping(`${volume.spec.type} volumes cannot be used as boot volumes`);
    }
    return [volume];
  });
}

/** A launch never stalls: what would not fit the type is refused. */
export function checkFit(type: InstanceType, volumes: LaunchVolume[], interfaces: number): void {
  const room = type.maxAttachments - (type.sharesSlots ? interfaces - 1 : 0);
  if (volumes.length > room) throw attachmentLimitExceeded(room);
  if (type.hypervisor !== "xen") return;
  const names = volumes.map((volume) => nameOf(volume.device));
  const clash = volumes.find((volume) => names.includes(xenTwinOf(nameOf(volume.device)) ?? ""));
  if (clash) throw invalidMapping(`The device '${clash.device}' is used in more than one block-device mapping`);
}

function launchVolume(cloud: Cloud, device: string, ebs: EbsBlockDevice = {}, base?: ImageMapping): LaunchVolume {
  const snapshot =
    ebs.SnapshotId && ebs.SnapshotId !== base?.snapshotId
      ? cloud.snapshots.restorable(wellFormed(snapshotKind, ebs.SnapshotId))
      : undefined;
  const source = snapshot ?? (base?.snapshotId ? cloud.snapshots.table.get(base.snapshotId) : undefined) ?? base;
  const snapshotId = snapshot?.id ?? base?.snapshotId;
  const type = volumeTypeNamed(ebs.VolumeType ?? base?.type);
  const size = ebs.VolumeSize ?? (snapshot ?? base)?.size;
  if (size === undefined) throw missingParameter("size or snapshotId");
  if (source && snapshotId && size < source.size) {
    throw invalidMapping(
      `Volume of size ${size}GB is smaller than snapshot '${snapshotId}', expect size>= ${source.size}GB`,
    );
  }
  const same = base?.type === type && hasSettableIops(type) ? base : undefined;
  const capacity = grantCapacity({
    type,
    size,
    iops: ebs.Iops ?? same?.iops,
    throughput: ebs.Throughput ?? same?.throughput,
  });
  const encryption = grantEncryption(cloud, ebs.Encrypted || source?.encrypted, ebs.KmsKeyId, source);
  return {
    device,
    spec: { ...capacity, ...encryption, snapshotId, multiAttach: false },
    deleteOnTermination: ebs.DeleteOnTermination ?? base?.deleteOnTermination ?? true,
  };
}
