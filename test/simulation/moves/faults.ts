import type { Moves } from "../area.ts";
import { ERROR_AFTER_THE_CHANGE, FAULT_ERRORS, someZone } from "../facts.ts";

const MOST_FAULTS = 5;
const FAILING = ["CreateVolume", "AttachVolume", "RunInstances", "StartInstances", "CreateSnapshot", "ModifyVolume"];
const CHANGING = [...FAILING, "AttachVolume", "DetachVolume", "DeleteVolume", "StopInstances", "TerminateInstances"];

function someFault(dice) {
  const on = (action, effect) => ({ match: { action }, effect });
  const span = () => dice.pick(["150ms", "2s", "1m"]);
  const action = dice.pick(CHANGING);
  return dice.pick([
    on(action, { type: "stall" }),
    on(action, { type: "stall", for: span(), backdate: dice.maybe(0.5, span()) }),
    on("DetachVolume", { type: "stall", state: "busy", for: dice.maybe(0.3, span()) }),
    on("ModifyVolume", { type: "stall", state: "optimizing" }),
    on(dice.pick(["EnableFastSnapshotRestores", "DisableFastSnapshotRestores"]), { type: "stall" }),
    on(dice.pick(FAILING), { type: "fail" }),
    on("CreateVolume", { type: "fail", outcome: "vanish" }),
    on(action, { type: "error", code: dice.pick(FAULT_ERRORS) }),
    on(action, { type: "error", code: ERROR_AFTER_THE_CHANGE, phase: "after" }),
    on(action, { type: "drop", phase: dice.pick(["before", "after"]) }),
    // It waits in wall time, so it is as short as can be.
    on(action, { type: "latency", delay: "1ms", phase: dice.pick(["before", "after"]) }),
    on(action, { type: "stale", by: span() }),
    // The moves' reads send MaxResults and the views' do not, so the views stay true.
    { match: { action: "Describe*", params: { MaxResults: 5 } }, effect: { type: "stale", by: span() } },
  ]);
}

const remove = ({ admin, dice, world }) => admin("deleteFault", {}, { id: dice.pick(world.faults).id });

export default {
  moves: {
    add: {
      weight: 4,
      play(simulation) {
        const { admin, dice, world } = simulation;
        if (world.faults.length >= MOST_FAULTS) return remove(simulation);
        const { match, effect } = someFault(dice);
        const instance = dice.pick([...world.instances.keys()]);
        const narrower = dice.pick([{ zone: someZone(dice) }, { tags: { role: "worker" } }, instance && { instance }]);
        const when = dice.pick([{}, { times: dice.between(1, 3) }, { skip: 1, probability: 0.5 }, { for: "5s" }]);
        return admin("addFault", { match: { ...match, ...dice.maybe(0.25, narrower) }, when, effect });
      },
    },
    remove: { weight: 1, play: async (simulation) => simulation.world.faults.length > 0 && remove(simulation) },
  },
} satisfies Moves;
