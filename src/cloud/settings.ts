import * as z from "zod";
import { TIMINGS } from "../time/timing.ts";
import { bucketsSchema } from "./limits/buckets.ts";
import { capacitySchema } from "./limits/capacity.ts";
import { quotasSchema } from "./limits/quotas.ts";

export const settingsSchema = z.strictObject({
  timing: z.enum(TIMINGS).describe("How long transitions take: no time, well under a second, or as on AWS."),
  overLimit: z
    .enum(["refuse", "stall"])
    .describe("Above an instance's maximum of volumes: refuse as AWS does today, or stall as it did until 2025."),
  deviceNameReuse: z
    .enum(["ok", "stall"])
    .describe("With `stall`, a device name freed by a forced detach stalls its next attachment until a reboot."),
  idFormat: z.enum(["long", "short"]).describe("New ids have 17 hex digits, or 8 as they did until 2016."),
  kmsKeys: z
    .union([z.literal("any"), z.array(z.string().min(1))])
    .describe("The KMS keys that exist besides the default key, by id, alias or ARN. A volume with another vanishes."),
  throttling: z
    .union([z.enum(["off", "aws"]), bucketsSchema])
    .describe("Request rate limits: none, AWS's, or AWS's with other buckets for some actions (names take `*`)."),
  quotas: z
    .union([z.enum(["off", "aws"]), quotasSchema])
    .describe("EBS quotas: none, AWS's defaults, or those with some changed."),
  capacity: capacitySchema.describe("How many instances zones can run. What is not listed has no limit."),
});

export type Settings = z.output<typeof settingsSchema>;

export const defaultSettings: Settings = {
  timing: "fast",
  overLimit: "refuse",
  deviceNameReuse: "ok",
  idFormat: "long",
  kmsKeys: "any",
  throttling: "off",
  quotas: "off",
  capacity: [],
};
