import * as z from "zod";
import { regionName } from "../../cloud/schemas.ts";
import { InputError } from "../../input/input-error.ts";
import { explain, explanationSchema } from "../../insight/explain/explain.ts";
import { findingsOf, findingsSchema } from "../../insight/findings/findings.ts";
import { overviewOf, overviewSchema } from "../../insight/overview.ts";
import { route } from "../route.ts";

export const explainResource = route({
  method: "get",
  path: "/explain/:id",
  summary: "A resource's state, the cause of it, what would unblock it, and its history.",
  query: z.strictObject({
    region: regionName.optional().describe("Where the client looks; where it last did if left out."),
  }),
  answer: explanationSchema,
  handle({ transact, accounts, params: { id = "" }, query }) {
    const explanation = transact((account) => explain(account, id, query.region));
    if (explanation) return explanation;
    const owner = accounts.ids().find((other) => accounts.get(other).cloud.resources.table.get(id));
    throw new InputError(
      owner
        ? `${id} is in account ${owner}, not in this one`
        : `this account has no ${id}, and no record that it ever had`,
      "not-found",
    );
  },
});

export const listFindings = route({
  method: "get",
  path: "/findings",
  summary: "What the client has done wrong, from the journal and the state.",
  query: z.strictObject({ off: z.string().optional().describe("Rules to switch off, with commas between.") }),
  answer: findingsSchema,
  handle: ({ transact, query }) => transact((account) => findingsOf(account, query.off ? query.off.split(",") : [])),
});

export const getOverview = route({
  method: "get",
  path: "/overview",
  summary: "Each zone summed up, with the slots of its fullest instances.",
  query: z.strictObject({
    listed: z.coerce
      .number<number>()
      .int()
      .min(0)
      .max(500)
      .optional()
      .describe("Instances and unattached volumes to a zone; 20 if left out."),
  }),
  answer: overviewSchema,
  handle: ({ transact, query }) => transact(({ cloud }) => overviewOf(cloud, query.listed ?? 20)),
});
