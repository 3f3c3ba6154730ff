import * as z from "zod";
import { milliseconds } from "../../input/duration.ts";
import { duration } from "../../input/time-schemas.ts";
import { transitionEffect } from "../effect.ts";

export const stall = transitionEffect({
  schema: z
    .strictObject({
      type: z.literal("stall"),
      state: z.string().min(1).optional().describe("The state to stay in, if not the first; `busy` for a detach."),
      for: duration.optional().describe("How long after the request the hold ends by itself."),
      backdate: duration.optional().describe("Reports the transition as begun this much earlier."),
    })
    .describe("Holds the transition that the request starts until the fault is deleted."),

  takes: ({ state }, { stages, stuckStates = {} }) =>
    state === undefined || stages.some((stage) => stage.state === state) || Object.hasOwn(stuckStates, state),

  onEntry(effect, entry, cloud, faultId) {
    const { stuckStates, backdate } = cloud.timeline.transitionOf(entry);
    const enterStuckState = effect.state === undefined ? undefined : stuckStates?.[effect.state];
    const until = effect.for === undefined ? undefined : cloud.now + milliseconds(effect.for);
    cloud.timeline.hold(entry, { reason: "fault", faultId, until }, enterStuckState ? entry.state : effect.state);
    enterStuckState?.(cloud, entry);
    if (effect.backdate) backdate?.(cloud, entry, cloud.now - milliseconds(effect.backdate));
  },
});
