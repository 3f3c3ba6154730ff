import * as z from "zod";
import { STATUSES } from "./admin-error.ts";

const statuses = Object.entries(STATUSES).map(([code, status]) => `\`${code}\` ${status}`);

export const errorSchema = z.object({
  error: z.object({
    code: z.enum(Object.keys(STATUSES)).describe(`Each has its status: ${statuses.join(", ")}.`),
    message: z.string(),
  }),
});
