import type { Moves } from "../area.ts";
import { listOf } from "../read-xml.ts";

const CLASHING = ["/dev/sdf", "/dev/xvdf", "sdf", "xvdf", "/dev/sdg", "/dev/xvdg"];
const ODD = ["/dev/xvda", "/dev/sda1", "/dev/sda", "/dev/nvme1n1", "/dev/xvdzz", ""];

function someDevice(dice) {
  if (dice.chance(0.1)) return dice.pick(ODD);
  return dice.chance(0.5) ? dice.pick(CLASHING) : `/dev/xvdb${dice.pick([..."abcdefghijklmnop"])}`;
}

export default {
  moves: {
    attach: {
      weight: 30,
      play: ({ ec2, dice, world }) =>
        ec2("AttachVolume", {
          VolumeId: dice.idOf("vol", world.volumes, (it) => it.status === "available" || it.isShared),
          InstanceId: dice.idOf("i", world.instances, (it) => it.status === "running" || it.status === "stopped"),
          Device: someDevice(dice),
          DryRun: dice.maybe(0.02, true),
        }),
    },
    detach: {
      weight: 10,
      play({ ec2, dice, world }) {
        const VolumeId = dice.idOf("vol", world.volumes, (it) => it.status === "in-use");
        const attachment = dice.pick(listOf(world.volumes.get(VolumeId)?.attachmentSet));
        return ec2("DetachVolume", {
          VolumeId,
          InstanceId: dice.chance(0.8) ? attachment?.instanceId : dice.maybe(0.5, dice.idOf("i", world.instances)),
          Device: dice.maybe(0.2, dice.chance(0.7) ? attachment?.device : someDevice(dice)),
          Force: dice.maybe(0.25, true),
        });
      },
    },
  },
} satisfies Moves;
