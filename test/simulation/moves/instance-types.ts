import type { Moves } from "../area.ts";
import { TYPES } from "../facts.ts";

export default {
  moves: {
    change: {
      weight: 4,
      play: ({ ec2, dice, world }) =>
        ec2("ModifyInstanceAttribute", {
          InstanceId: dice.idOf("i", world.instances, (it) => it.status === "stopped"),
          "InstanceType.Value": dice.pick([...Object.keys(TYPES), "m0.none"]),
        }),
    },
  },
} satisfies Moves;
