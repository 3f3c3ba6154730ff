import { isDeepStrictEqual } from "node:util";
import type { Invariants } from "../area.ts";
import { ERROR_AFTER_THE_CHANGE, FAULT_ERRORS, wasThrottled } from "../facts.ts";

export default {
  views: { faults: async (client) => (await client.admin("listFaults")).faults },
  invariants: {
    *"a read, or a refused request, changes nothing but the hits of faults"({ name, status, code, before, after }) {
      if (status === undefined) return;
      const actedAnyway = after.faults.some(
        ({ effect, hits }, index) => effect.phase === "after" && hits > before.faults[index].hits,
      );
      if (!/^(Describe|Get)/.test(name) && (status === 200 || actedAnyway)) return;
      for (const view of Object.keys(after)) {
        if (view !== "faults" && !isDeepStrictEqual(before[view], after[view]))
          yield `${name} answered ${code ?? status}, and the ${view} changed`;
      }
    },

    *"the server fails only when a fault or a limit says so"({ status, code, before, after }) {
      if (code === "InsufficientInstanceCapacity" || wasThrottled({ code, before, after })) return;
      if (status === 0 || status >= 500) {
        const fired = after.faults.some(({ hits }, index) => hits > before.faults[index].hits);
        if (!fired || (code && ![ERROR_AFTER_THE_CHANGE, ...FAULT_ERRORS].includes(code))) yield `${status} ${code}`;
      }
    },

    *"a fault fires no more often than it may"({ after }) {
      for (const { id, hits, when } of after.faults) if (hits > when?.times) yield `${id} has ${hits} hits`;
    },

    *"only a stall fault that has fired holds anything"({ name, answer, after }) {
      if (name !== "settleClock" || after.faults.some(({ effect, hits }) => effect.type === "stall" && hits > 0))
        return;
      for (const { resource, reason } of answer.stalled) if (reason === "fault") yield `${resource} is held`;
    },
  },
} satisfies Invariants;
