import * as z from "zod";
import { exportSeed } from "../../seed/export-seed.ts";
import { loadSeed } from "../../seed/load-seed.ts";
import { bundledSeed } from "../../seed/read-seed.ts";
import { seedSchema } from "../../seed/seed-schema.ts";
import { route } from "../route.ts";

export const reset = route({
  method: "post",
  path: "/reset",
  summary: "Starts the account again from a bundled seed's name or a seed document, else from the start-up seed.",
  body: z.strictObject({ seed: z.union([z.string(), seedSchema]).optional() }),
  answer: z.object({}),
  async handle(context) {
    const { seed } = context.body;
    const document = typeof seed === "string" ? await bundledSeed(seed) : seed;
    context.account.reset(document);
    return {};
  },
});

const ids = z.array(z.string());

export const addSeed = route({
  method: "post",
  path: "/seed",
  summary: "Adds a seed document's settings, resources and faults to the account, and answers with their ids.",
  body: seedSchema,
  answer: z.object({ instances: ids, volumes: ids, faults: ids }),
  handle: ({ transact, body }) => transact(({ cloud, faults }) => loadSeed(cloud, faults, body)),
});

export const getState = route({
  method: "get",
  path: "/state",
  summary: "The account's instances, volumes, settings and faults as a seed document.",
  answer: seedSchema,
  handle: ({ transact }) => transact(({ cloud, faults }) => exportSeed(cloud, faults)),
});
