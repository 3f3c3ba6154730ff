import type { Moves } from "../area.ts";
import { someZone } from "../facts.ts";

function someEvent(dice, world) {
  const instance = dice.pick([...world.instances.keys()]) ?? "i-0123456789abcdef0";
  const volume = dice.pick([...world.volumes.keys()]) ?? "vol-0123456789abcdef0";
  const after = dice.maybe(0.5, dice.pick(["1s", "30s"]));
  return dice.pick([
    { type: dice.pick(["stop-instance", "stop-instance", "terminate-instance"]), instance, after },
    { type: "spot-interruption", instance, action: dice.pick(["stop", "stop", "terminate"]), notice: "30s" },
    { type: "force-detach", volume },
    { type: "force-detach", volume, instance },
    { type: "delete-volume", volume },
    { type: "impair-volume", volume },
    { type: "attach-network-interface", instance, count: dice.between(1, 2) },
  ]);
}

export default {
  moves: {
    event: {
      weight: 4,
      async play({ admin, dice, world, memory }) {
        const event = someEvent(dice, world);
        const delay = event.after ?? event.notice;
        if (!(await admin("addEvent", event)) || !delay) return;
        memory.delayed ??= [];
        memory.delayed.push({ event, at: Date.parse(world.clock.now) + Number.parseInt(delay, 10) * 1000 });
      },
    },
    impair: {
      weight: 1,
      async play({ admin, ec2, dice, world }) {
        const volume = dice.pick([...world.volumes.keys()]);
        if (volume && dice.chance(0.5)) await admin("addEvent", { type: "impair-volume", volume });
        await ec2("EnableVolumeIO", { VolumeId: volume });
      },
    },
    outage: {
      weight: 2,
      play({ admin, dice, memory }) {
        const [down] = memory.zonesDown ?? [];
        if (down) return admin("addEvent", { type: "zone-recovery", zone: down });
        return admin("addEvent", { type: dice.pick(["zone-outage", "zone-recovery"]), zone: someZone(dice) });
      },
    },
  },
} satisfies Moves;
