import { actions } from "../../../src/ec2/actions.ts";
import type { Moves } from "../area.ts";

const READS = [...actions.keys()].filter((name) => /^(Describe|Get)/.test(name)).sort();

/** What a read needs, or what keeps its answer short. */
const PARAMS = {
  DescribeInstanceAttribute: (dice, world) => ({
    InstanceId: dice.idOf("i", world.instances),
    Attribute: "instanceType",
  }),
  DescribeInstanceTypeOfferings: () => ({ MaxResults: 5 }),
  DescribeInstanceTypes: () => ({ MaxResults: 5 }),
  DescribeSnapshotAttribute: (dice, world) => ({
    SnapshotId: dice.idOf("snap", world.snapshots),
    Attribute: "createVolumePermission",
  }),
  DescribeVolumeAttribute: (dice, world) => ({ VolumeId: dice.idOf("vol", world.volumes), Attribute: "autoEnableIO" }),
  GetInstanceUefiData: (dice, world) => ({ InstanceId: dice.idOf("i", world.instances) }),
};

export default {
  moves: {
    read: {
      weight: 5,
      play({ ec2, dice, world }) {
        const name = dice.pick(READS);
        return ec2(name, PARAMS[name]?.(dice, world));
      },
    },
  },
} satisfies Moves;
