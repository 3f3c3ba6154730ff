import type { Moves } from "../area.ts";
import { MOST_VOLUMES, someZone, ZONES } from "../facts.ts";

const MOST_SNAPSHOTS = 8;

export default {
  moves: {
    snapshot: {
      weight: 2,
      play: ({ ec2, dice, world }) =>
        world.snapshots.size < MOST_SNAPSHOTS && dice.chance(0.8)
          ? ec2("CreateSnapshot", { VolumeId: dice.idOf("vol", world.volumes) })
          : ec2("DeleteSnapshot", { SnapshotId: dice.idOf("snap", world.snapshots) }),
    },
    copyOrSnapshotInstance: {
      weight: 1,
      play: ({ ec2, dice, world }) => {
        const id = dice.idOf("snap", world.snapshots);
        if (world.snapshots.size >= MOST_SNAPSHOTS) return ec2("DeleteSnapshot", { SnapshotId: id });
        // The quota's invariant takes a request to need room for one snapshot.
        return world.settings.quotas.snapshots === undefined && dice.chance(0.3)
          ? ec2("CreateSnapshots", { "InstanceSpecification.InstanceId": dice.idOf("i", world.instances) })
          : ec2("CopySnapshot", { SourceRegion: "us-east-1", SourceSnapshotId: id, Encrypted: dice.maybe(0.3, true) });
      },
    },
    configureStorage: {
      weight: 2,
      play: ({ ec2, dice, world }) => {
        const SnapshotId = dice.idOf("snap", world.snapshots);
        const [action, params] = dice.pick<[string, object?]>([
          ["UnlockSnapshot", { SnapshotId }],
          ["ModifyEbsDefaultKmsKeyId", { KmsKeyId: "alias/storage" }],
          ["ResetEbsDefaultKmsKeyId"],
          ["ModifySnapshotAttribute", { SnapshotId, "CreateVolumePermission.Add.1.Group": "all" }],
          ["ResetSnapshotAttribute", { SnapshotId, Attribute: "createVolumePermission" }],
          [
            "ModifyVolumeAttribute",
            { VolumeId: dice.idOf("vol", world.volumes), "AutoEnableIO.Value": dice.chance(0.5) },
          ],
          [dice.pick(["EnableEbsEncryptionByDefault", "DisableEbsEncryptionByDefault"])],
        ]);
        return ec2(action, params);
      },
    },
    fastRestore: {
      weight: 4,
      play({ ec2, dice, world }) {
        if (world.snapshots.size === 0) return ec2("CreateSnapshot", { VolumeId: dice.idOf("vol", world.volumes) });
        const present = dice.maybe(0.5, dice.pick([...world.fastRestores.values()]));
        return ec2(dice.chance(present ? 0.8 : 0.1) ? "DisableFastSnapshotRestores" : "EnableFastSnapshotRestores", {
          "SourceSnapshotId.1": present?.snapshotId ?? dice.idOf("snap", world.snapshots),
          "AvailabilityZone.1": present?.availabilityZone ?? dice.pick(ZONES),
        });
      },
    },
    lock: {
      weight: 1,
      async play({ ec2, dice, world }) {
        const SnapshotId = dice.idOf("snap", world.snapshots, (it) => it.status === "completed");
        if (!(await ec2("LockSnapshot", { SnapshotId, LockMode: "governance", LockDuration: 1 }))) return;
        if (dice.chance(0.7)) await ec2("UnlockSnapshot", { SnapshotId });
      },
    },
    copyVolume: {
      weight: 1,
      play: ({ ec2, dice, world }) =>
        ec2("CopyVolumes", {
          SourceVolumeId: dice.idOf("vol", world.volumes, (it) => it.encrypted === "true"),
          DryRun: dice.maybe(world.volumes.size < MOST_VOLUMES ? 0.03 : 1, true),
        }),
    },
    image: {
      weight: 1,
      async play({ ec2, dice, world }) {
        const Name = `image-${dice.between(1, 3)}`;
        const hasRoom = world.settings.quotas.snapshots === undefined && world.snapshots.size < MOST_SNAPSHOTS;
        const image = hasRoom
          ? await ec2("CreateImage", {
              Name,
              InstanceId: dice.idOf("i", world.instances, (it) => it.disks.length < 4),
              NoReboot: true,
            })
          : await ec2("RegisterImage", {
              Name,
              RootDeviceName: "/dev/xvda",
              VirtualizationType: "hvm",
              "BlockDeviceMapping.1.DeviceName": "/dev/xvda",
              "BlockDeviceMapping.1.Ebs.SnapshotId": dice.idOf("snap", world.snapshots),
            });
        if (!image) return;
        await ec2("DescribeImageAttribute", { ImageId: image.imageId, Attribute: "description" });
        if (dice.chance(0.8)) await ec2("DeregisterImage", { ImageId: image.imageId });
      },
    },
    restore: {
      weight: 1,
      play: ({ ec2, dice, world }) =>
        ec2("CreateVolume", {
          AvailabilityZone: someZone(dice),
          SnapshotId: dice.idOf("snap", world.snapshots),
          Size: dice.maybe(0.5, 6),
        }),
    },
    modify: {
      weight: 2,
      play: ({ ec2, dice, world }) =>
        ec2("ModifyVolume", {
          VolumeId: dice.idOf("vol", world.volumes),
          Size: dice.pick([undefined, 4, 16, 200]),
          VolumeType: dice.maybe(0.3, dice.pick(["gp2", "gp3", "io2"])),
        }),
    },
  },
} satisfies Moves;
