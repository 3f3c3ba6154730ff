import { z } from "zod";
import { TIMINGS } from "../time/timing.ts";

export const settingsSchema = z.strictObject({
  timing: z.enum(TIMINGS).describe("How long transitions take: no time, well under a second, or as on AWS."),
  overLimit: z
    .enum(["refuse", "stall"])
    .describe("Above an instance's maximum of volumes: refuse as AWS does today, or stall as it did until 2025."),
  idFormat: z.enum(["long", "short"]).describe("New ids have 17 hex digits, or 8 as they did until 2016."),
  kmsKeys: z
    .union([z.literal("any"), z.array(z.string().min(1))])
    .describe("The KMS keys that exist besides the default key, by id, alias or ARN. A volume with another vanishes."),
});

export type Settings = z.output<typeof settingsSchema>;

export const defaultSettings: Settings = { timing: "fast", overLimit: "refuse", idFormat: "long", kmsKeys: "any" };
