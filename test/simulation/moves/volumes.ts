import type { Moves } from "../area.ts";
import { MOST_VOLUMES, someZone } from "../facts.ts";

export default {
  seed(seed, dice) {
    seed.volumes.push(
      { count: dice.between(3, 8), zone: "us-east-1a" },
      { zone: someZone(dice), type: "io2", size: 4, iops: 100, multiAttach: true },
    );
  },
  moves: {
    create: {
      weight: 8,
      play: ({ ec2, dice, world }) =>
        ec2("CreateVolume", {
          AvailabilityZone: dice.chance(0.05) ? "us-east-1z" : someZone(dice),
          Size: dice.pick([4, 4, 4, 8, 8, 100, 0, "big"]),
          ...dice.pick([
            {},
            { VolumeType: "gp3", Encrypted: dice.maybe(0.5, true) },
            { VolumeType: "io2", Iops: 100, MultiAttachEnabled: true },
          ]),
          ClientToken: dice.maybe(0.2, `token-${dice.between(1, 5)}`),
          DryRun: dice.maybe(world.volumes.size < MOST_VOLUMES ? 0.03 : 1, true),
        }),
    },
    delete: {
      weight: 3,
      play: ({ ec2, dice, world }) =>
        ec2("DeleteVolume", { VolumeId: dice.idOf("vol", world.volumes, (it) => it.status !== "in-use") }),
    },
    describe: { weight: 2, play: ({ ec2 }) => ec2("DescribeVolumes", { MaxResults: 5 }) },
  },
} satisfies Moves;
