import { isValidDevice, nameOf } from "../../cloud/attachments/device-names.ts";
import { findZone } from "../../cloud/catalogue/regions.ts";
import { hasSettableIops } from "../../cloud/volumes/volume-types.ts";
import type { SeedAttachment, SeedInstance, SeedVolume } from "../seed-schema.ts";
import { type AwsInstance, type AwsVolume, tagsOf } from "./aws-shapes.ts";
import { unknownZone } from "./instance-entries.ts";
import type { Warn } from "./inventory.ts";

const ASSUMED_GIB = 8;

/** The volumes that instances name in their mappings and that are not among `described`. */
export function mappedVolumes(instances: AwsInstance[], described: AwsVolume[], warn: Warn): AwsVolume[] {
  const known = new Set(described.map((it) => it.VolumeId));
  const made = new Map<string, AwsVolume>();
  for (const { InstanceId, Placement, BlockDeviceMappings = [] } of instances) {
    for (const { DeviceName: Device, Ebs } of BlockDeviceMappings) {
      if (!Ebs || known.has(Ebs.VolumeId)) continue;
      const { VolumeId, Status: State, DeleteOnTermination } = Ebs;
      const earlier = made.get(VolumeId)?.Attachments;
      made.set(VolumeId, {
        VolumeId,
        AvailabilityZone: Placement.AvailabilityZone,
        State: "in-use",
        Size: ASSUMED_GIB,
        ...(earlier ? { VolumeType: "io2", MultiAttachEnabled: true } : { VolumeType: "gp3" }),
        Attachments: [...(earlier ?? []), { InstanceId, Device, State, DeleteOnTermination }],
      });
    }
  }
  if (made.size > 0) {
    warn(
      `volumes known only from instances' mappings (${made.size}) become ${ASSUMED_GIB} GiB gp3, or io2 if shared, without tags; give the output of describe-volumes for the real ones`,
    );
  }
  return [...made.values()];
}

export function volumeEntries(volumes: AwsVolume[], instances: SeedInstance[], warn: Warn): SeedVolume[] {
  const alive = new Set(instances.filter((it) => it.state !== "terminated").map((it) => it.id));
  const taken = new Set<string>();

  function attachmentsOf({ VolumeId: id, Attachments = [] }: AwsVolume): SeedAttachment[] {
    return Attachments.flatMap(({ InstanceId: instance, Device, State: state = "attached", DeleteOnTermination }) => {
      if (state === "detached") return [];
      if (!instance || !alive.has(instance)) {
        warn(
          `${id} loses its attachment to ${instance ?? "a resource that AWS manages"}, which is not in the seed or is terminated`,
        );
        return [];
      }
      const place = `${instance}/${nameOf(Device ?? "")}`;
      const device = Device && isValidDevice(Device) && !taken.has(place) ? Device : undefined;
      if (!device)
        warn(
          `${id} gets another device name on ${instance}: ${Device ?? "its own"} is taken or not one that ec2sim knows`,
        );
      taken.add(place);
      return { instance, device, state, deleteOnTermination: DeleteOnTermination };
    });
  }

  return volumes.flatMap((volume) => {
    const { VolumeId: id, AvailabilityZone: zone, VolumeType: type, State: state } = volume;
    if (state === "deleted" || !findZone(zone)) {
      warn(`${id} is left out: ${state === "deleted" ? "it is deleted" : unknownZone(zone)}`);
      return [];
    }
    const attachments = attachmentsOf(volume);
    return {
      id,
      zone,
      state: attachments.length > 0 ? "in-use" : state === "in-use" ? "available" : state,
      type,
      size: volume.Size,
      iops: hasSettableIops(type) ? volume.Iops : undefined,
      throughput: type === "gp3" ? volume.Throughput : undefined,
      multiAttach: volume.MultiAttachEnabled || undefined,
      encrypted: volume.Encrypted || undefined,
      kmsKeyId: volume.KmsKeyId,
      snapshotId: volume.SnapshotId,
      tags: tagsOf(volume),
      attach: attachments.length > 1 ? attachments : attachments[0],
    };
  });
}
