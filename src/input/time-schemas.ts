import * as z from "zod";
import { DURATION, milliseconds } from "./duration.ts";

export function durationUpTo(longest: string) {
  return z
    .string({ error: 'expected a duration such as "90s", "1h30m" or "250ms"' })
    .regex(DURATION, { abort: true })
    .refine((text) => milliseconds(text) <= milliseconds(longest), `expected at most ${longest}`);
}

export const duration = durationUpTo("3650d");

export const instant = z.iso
  .datetime({ offset: true, error: 'expected an ISO time with its zone, such as "2024-03-01T12:00:00Z"' })
  .refine((text) => Date.parse(text) >= 0, "expected a time after 1970");
