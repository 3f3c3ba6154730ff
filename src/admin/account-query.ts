import * as z from "zod";
import { ACCOUNT_ID, DEFAULT_ACCOUNT } from "../accounts/accounts.ts";

/** What every route takes besides its own query. */
export const accountQuery = z.strictObject({
  account: z
    .string()
    .regex(ACCOUNT_ID, "expected 12 digits")
    .optional()
    .describe(`The account, made on first use; ${DEFAULT_ACCOUNT} if left out.`),
});
