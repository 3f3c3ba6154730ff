import * as z from "zod";
import { InputError } from "../../input/input-error.ts";
import { route } from "../route.ts";

export const openMetadata = route({
  method: "post",
  path: "/instances/:id/metadata",
  summary: "Opens a port on which an instance's metadata is served. The port outlives a reset.",
  body: z.strictObject({ port: z.int().min(0).max(65_535).optional().describe("A free one if left out.") }),
  answer: z.object({ url: z.string() }),
  async handle({ account, transact, metadataPorts, hostname, params: { id = "" }, body }) {
    if (!transact(({ cloud }) => cloud.instances.table.get(id)))
      throw new InputError(`there is no instance ${id}`, "not-found");
    return { url: `http://${hostname}:${await metadataPorts.open(account.id, id, body.port)}` };
  },
});

export const closeMetadata = route({
  method: "delete",
  path: "/instances/:id/metadata",
  summary: "Closes an instance's metadata port, if it has one.",
  answer: z.object({}),
  async handle({ account, metadataPorts, params: { id = "" } }) {
    await metadataPorts.close(account.id, id);
    return {};
  },
});
