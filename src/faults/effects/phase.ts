import * as z from "zod";

export const phase = z.enum(["before", "after"]).optional().describe("Before the action runs (the default), or after.");
