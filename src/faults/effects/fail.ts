import * as z from "zod";
import { transitionEffect } from "../effect.ts";

export const fail = transitionEffect({
  schema: z
    .strictObject({
      type: z.literal("fail"),
      outcome: z
        .string()
        .min(1)
        .optional()
        .describe("Which bad end, where there are several: `error` or `vanish` for a new volume."),
    })
    .describe("Makes the transition that the request starts end badly."),

  takes: ({ outcome }, { failures }) =>
    failures !== undefined && (outcome === undefined || Object.hasOwn(failures, outcome)),

  onEntry({ outcome }, entry, { timeline }) {
    const [usual = ""] = Object.keys(timeline.transitionOf(entry).failures ?? {});
    timeline.fail(entry, outcome ?? usual);
  },
});
