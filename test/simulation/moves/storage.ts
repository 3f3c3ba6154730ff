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
