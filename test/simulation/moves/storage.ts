import type { Moves } from "../area.ts";
import { someZone } from "../facts.ts";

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
      weight: 1,
      play: ({ ec2, dice, world }) => {
        const SnapshotId = dice.idOf("snap", world.snapshots);
        // No view shows a fast restore, so it keeps to a zone where no outage stalls it.
        const fastRestore = { "SourceSnapshotId.1": SnapshotId, "AvailabilityZone.1": "us-east-1c" };
        const [action, params] = dice.pick<[string, object?]>([
          ["LockSnapshot", { SnapshotId, LockMode: "governance", LockDuration: 1 }],
          ["UnlockSnapshot", { SnapshotId }],
          ["EnableFastSnapshotRestores", fastRestore],
          ["DisableFastSnapshotRestores", fastRestore],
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
