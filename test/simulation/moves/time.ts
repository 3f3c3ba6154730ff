import type { Moves } from "../area.ts";
import { diskOf, xenDiskOf } from "../facts.ts";

async function settle({ admin, saw }) {
  const { stalled } = await admin("settleClock");
  for (const { reason } of stalled) saw(`stall ${reason}`);
  return stalled;
}

/** The volume to detach so that a stalled attachment can go on: one in its way, or else itself. */
function inTheWay({ instances }, { resource, instance, reason }): string {
  const { disks, rootDeviceName } = instances.get(instance);
  const { device } = disks.find((it) => it.volumeId === resource);
  const other = disks.find(
    (it) =>
      it.volumeId !== resource &&
      diskOf(it.device) !== diskOf(rootDeviceName) &&
      (reason === "no-free-slot" ? it.status === "attached" : xenDiskOf(it.device) === xenDiskOf(device)),
  );
  return other?.volumeId ?? resource;
}

export default {
  moves: {
    advance: {
      weight: 14,
      play: ({ admin, dice }) =>
        admin("advanceClock", { by: dice.pick(["1ms", "100ms", "200ms", "1s", "1s", "3s", "20s", "40m"]) }),
    },
    settle: { weight: 5, play: settle },

    /** With the faults deleted, the zones recovered and room made, everything ends. */
    drain: {
      weight: 1,
      async play(simulation) {
        await simulation.admin("deleteFaults");
        for (const zone of [...simulation.memory.zonesDown])
          await simulation.admin("addEvent", { type: "zone-recovery", zone });
        let stalled = await settle(simulation);
        for (
          let tries = (simulation.world.volumes.size + simulation.world.interfaces.size) * 4;
          stalled.length > 0;
          tries--
        ) {
          const [stall] = stalled;
          if (tries === 0 || !stall.instance) throw new Error(`This never ends: ${JSON.stringify(stall)}`);
          const AttachmentId = simulation.world.interfaces.get(stall.resource)?.attachment.attachmentId;
          if (AttachmentId) await simulation.ec2("DetachNetworkInterface", { AttachmentId });
          else
            await simulation.ec2("DetachVolume", {
              VolumeId: inTheWay(simulation.world, stall),
              InstanceId: stall.instance,
            });
          stalled = await settle(simulation);
        }
      },
    },
    reset: { weight: 1, play: async ({ reset, dice }) => dice.chance(0.1) && reset() },
  },
} satisfies Moves;
