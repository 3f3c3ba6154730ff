import * as z from "zod";
import { AwsError } from "../../cloud/aws-error.ts";
import { requestEffect } from "../effect.ts";
import { usualMessage } from "./error-messages.ts";
import { phase } from "./phase.ts";

export const error = requestEffect({
  schema: z
    .strictObject({
      type: z.literal("error"),
      code: z.string().min(1).max(200).optional().describe("AWS's error code; `InternalError` if left out."),
      message: z.string().max(2000).optional().describe("By default, AWS's text for the code."),
      status: z.int().min(400).max(599).optional().describe("By default, AWS's status for the code."),
      phase,
    })
    .describe("Answers with an error."),
  interrupts: true,

  onRequest({ code = "InternalError", message, status, phase = "before" }, plan, call) {
    plan.interruption = { phase, error: new AwsError(code, message ?? usualMessage(code, call), status) };
  },
});
