import * as z from "zod";
import { route } from "../route.ts";

export const listAccounts = route({
  method: "get",
  path: "/accounts",
  summary: "The accounts that have been used.",
  answer: z.object({ accounts: z.array(z.object({ id: z.string() })) }),
  handle: ({ accounts }) => ({ accounts: accounts.ids().map((id) => ({ id })) }),
});

export const deleteAccount = route({
  method: "delete",
  path: "/accounts/:id",
  summary: "Deletes an account with its data, checkpoints and metadata ports. Used again, it starts anew.",
  answer: z.object({ id: z.string() }),
  async handle({ accounts, metadataPorts, params: { id = "" } }) {
    accounts.delete(id);
    await metadataPorts.close(id);
    return { id };
  },
});
