import type { Moves } from "../area.ts";
import { someZone, TYPES } from "../facts.ts";

const MOST_INSTANCES = 5;

const change = (weight: number, action: string, from: string, extra = (_dice) => ({})) => ({
  weight,
  play: ({ ec2, dice, world }) =>
    ec2(action, {
      "InstanceId.1": dice.idOf("i", world.instances, (it) => it.status === from),
      "InstanceId.2": dice.maybe(0.15, dice.idOf("i", world.instances)),
      ...extra(dice),
    }),
});

export default {
  seed(seed, dice) {
    const type = dice.pick(["g5.48xlarge", "g5.48xlarge", "inf1.24xlarge"]);
    const { maximum, interfaces } = TYPES[type];
    const networkInterfaces = dice.pick([1, dice.between(1, interfaces)]);
    const count = Math.max(maximum - networkInterfaces - dice.between(0, 3), 0);
    seed.instances.push(
      { type, zone: "us-east-1a", networkInterfaces, volumes: [{ count }] },
      { type: "m4.large", zone: someZone(dice) },
    );
  },
  moves: {
    run: {
      weight: 3,
      play({ ec2, dice, world, memory }) {
        const instances = [...world.instances.values()];
        const living = instances.filter((it) => it.status !== "terminated");
        memory.image ??= instances[0]?.imageId;
        return ec2("RunInstances", {
          ImageId: memory.image,
          InstanceType: dice.pick([...Object.keys(TYPES), "m0.none"]),
          MinCount: 1,
          MaxCount: dice.pick([1, 1, 1, 2, 0]),
          "Placement.AvailabilityZone": someZone(dice),
          ...dice.maybe(0.4, {
            "BlockDeviceMapping.1.DeviceName": dice.pick(["/dev/sdf", "/dev/xvdf", "/dev/none"]),
            "BlockDeviceMapping.1.Ebs.VolumeSize": 1,
            "BlockDeviceMapping.1.Ebs.DeleteOnTermination": dice.chance(0.5),
          }),
          DryRun: dice.maybe(living.length < MOST_INSTANCES - 1 ? 0.03 : 1, true),
        });
      },
    },
    stop: change(2, "StopInstances", "running", (dice) => ({ Force: dice.maybe(0.3, true) })),
    start: change(3, "StartInstances", "stopped"),
    reboot: change(1, "RebootInstances", "running"),
    terminate: change(1, "TerminateInstances", "pending"),
    describe: { weight: 1, play: ({ ec2 }) => ec2("DescribeInstances", { MaxResults: 5 }) },
  },
} satisfies Moves;
