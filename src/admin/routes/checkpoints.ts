import * as z from "zod";
import type { Checkpoint } from "../../accounts/checkpoints.ts";
import { instant } from "../../input/time-schemas.ts";
import { validate } from "../../input/validate.ts";
import { isoTime } from "../../time/iso-time.ts";
import { route } from "../route.ts";

const nameSchema = z
  .string()
  .regex(/^[\w.-]{1,100}$/, "expected up to 100 letters, digits, dots, dashes or underscores");
const checkpointSchema = z.object({
  name: z.string(),
  at: instant.describe("When it was saved, on the account's clock."),
});

const show = ({ name, at }: Checkpoint) => ({ name, at: isoTime(at) });

export const listCheckpoints = route({
  method: "get",
  path: "/checkpoints",
  summary: "The account's checkpoints.",
  answer: z.object({ checkpoints: z.array(checkpointSchema) }),
  handle: ({ accounts, account }) => ({ checkpoints: accounts.checkpoints.list(account.id).map(show) }),
});

export const saveCheckpoint = route({
  method: "put",
  path: "/checkpoints/:name",
  summary: "Saves the whole account under a name: resources, transitions, clock, settings, faults and journal.",
  answer: checkpointSchema,
  handle: ({ accounts, account, params }) =>
    show(accounts.checkpoints.save(account.id, validate(nameSchema, params.name, "name"), () => account.copy())),
});

export const restoreCheckpoint = route({
  method: "post",
  path: "/checkpoints/:name/restore",
  summary: "Puts the account back as it was at a checkpoint, which stays.",
  answer: checkpointSchema,
  handle({ accounts, account, params: { name = "" } }) {
    const checkpoint = accounts.checkpoints.get(account.id, name);
    account.restore(checkpoint.image);
    return show(checkpoint);
  },
});

export const deleteCheckpoint = route({
  method: "delete",
  path: "/checkpoints/:name",
  summary: "Deletes a checkpoint.",
  answer: checkpointSchema,
  handle({ accounts, account, params: { name = "" } }) {
    const checkpoint = accounts.checkpoints.get(account.id, name);
    accounts.checkpoints.delete(account.id, name);
    return show(checkpoint);
  },
});
