import * as z from "zod";
import { faultSchema } from "../../faults/fault-schema.ts";
import type { Fault } from "../../faults/faults.ts";
import { route } from "../route.ts";

const shownFault = z.object({
  id: z.string(),
  ...faultSchema.shape,
  hits: z.int().describe("How often it has fired."),
});
const shownFaults = z.object({ faults: z.array(shownFault) });

const show = ({ id, spec, hits }: Fault) => ({ id, ...spec, hits });

export const addFault = route({
  method: "post",
  path: "/faults",
  summary: "Adds a fault. One that could never fire is refused.",
  body: faultSchema,
  status: 201,
  answer: shownFault,
  handle: ({ transact, body }) => transact(({ faults }) => show(faults.add(body))),
});

export const listFaults = route({
  method: "get",
  path: "/faults",
  summary: "The account's faults, in creation order.",
  answer: shownFaults,
  handle: ({ account }) => ({ faults: account.faults.all().map(show) }),
});

export const deleteFaults = route({
  method: "delete",
  path: "/faults",
  summary: "Deletes every fault, lets go of what they hold, and answers with them.",
  answer: shownFaults,
  handle: ({ transact }) => transact(({ faults }) => ({ faults: faults.all().map((it) => show(faults.remove(it))) })),
});

export const getFault = route({
  method: "get",
  path: "/faults/:id",
  summary: "One fault.",
  answer: shownFault,
  handle: ({ account, params: { id = "" } }) => show(account.faults.get(id)),
});

export const deleteFault = route({
  method: "delete",
  path: "/faults/:id",
  summary: "Deletes a fault, lets go of what it holds, and answers with it.",
  answer: shownFault,
  handle: ({ transact, params: { id = "" } }) => transact(({ faults }) => show(faults.remove(faults.get(id)))),
});
