import type { Moves } from "../area.ts";

const tag = (action: string) => ({
  weight: 1,
  play: ({ ec2, dice, world }) =>
    ec2(action, {
      "ResourceId.1": dice.idOf("vol", world.volumes),
      "ResourceId.2": dice.maybe(0.5, dice.idOf("i", world.instances)),
      "Tag.1.Key": dice.pick(["role", "role", "team", "aws:reserved"]),
      "Tag.1.Value": dice.pick(["worker", "master"]),
    }),
});

export default { moves: { create: tag("CreateTags"), delete: tag("DeleteTags") } } satisfies Moves;
