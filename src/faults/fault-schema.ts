import * as z from "zod";
import { textMap } from "../input/text-map.ts";
import { duration } from "../input/time-schemas.ts";
import { effectSchema } from "./effects/index.ts";

const pattern = z.string().min(1).max(1000);

const matchSchema = z
  .strictObject({
    action: pattern,
    instance: pattern,
    volume: pattern,
    zone: pattern,
    tags: textMap(z.string().max(1000)),
    params: textMap(z.union([z.string().max(1000), z.number(), z.boolean()])).describe("By wire name."),
  })
  .partial()
  .describe("Which requests. Every key must hold; text takes `*`.");

const whenSchema = z
  .strictObject({
    skip: z.int().min(0).describe("Lets this many matching requests pass first."),
    probability: z.number().min(0).max(1),
    times: z.int().min(1).describe("Fires at most this often."),
    for: duration.describe("Fires only this long after the fault's creation."),
  })
  .partial();

export const faultSchema = z.strictObject({
  match: matchSchema.optional(),
  when: whenSchema.optional(),
  effect: effectSchema,
});

export type FaultSpec = z.output<typeof faultSchema>;
export type Match = z.output<typeof matchSchema>;
