import * as z from "zod";
import type { Account } from "../../accounts/account.ts";
import { milliseconds } from "../../input/duration.ts";
import { InputError } from "../../input/input-error.ts";
import { duration, instant } from "../../input/time-schemas.ts";
import { CLOCK_MODES } from "../../time/clock.ts";
import { isoTime } from "../../time/iso-time.ts";
import { STALL_REASONS } from "../../time/transition.ts";
import { route } from "../route.ts";

const clockSchema = z.strictObject({ mode: z.enum(CLOCK_MODES), now: instant });

function moveTo({ clock, cloud }: Account, time: number) {
  clock.reach(time);
  cloud.timeline.runUntil(clock.now());
  return { mode: clock.mode, now: isoTime(cloud.now) };
}

export const getClock = route({
  method: "get",
  path: "/clock",
  summary: "The account's clock.",
  answer: clockSchema,
  handle: ({ account: { clock } }) => ({ mode: clock.mode, now: isoTime(clock.now()) }),
});

export const changeClock = route({
  method: "patch",
  path: "/clock",
  summary: "Switches between the real and the manual clock, or moves on to a time.",
  body: clockSchema.partial(),
  answer: clockSchema,
  handle: ({ transact, body }) =>
    transact((account) => {
      const { now } = account.cloud;
      const time = body.now === undefined ? now : Date.parse(body.now);
      if (time < now) throw new InputError(`now: the clock stands at ${isoTime(now)} and cannot go back`);
      if (body.mode) account.clock.switchTo(body.mode);
      return moveTo(account, time);
    }),
});

export const advanceClock = route({
  method: "post",
  path: "/clock/advance",
  summary: "Moves the clock on, and fires what becomes due. On the real clock it adds an offset.",
  body: z.strictObject({ by: duration }),
  answer: clockSchema,
  handle: ({ transact, body }) => transact((account) => moveTo(account, account.cloud.now + milliseconds(body.by))),
});

const stallSchema = z.object({
  resource: z.string(),
  instance: z.string().optional().describe("The instance of an attachment."),
  transition: z.string(),
  state: z.string(),
  reason: z.enum(STALL_REASONS),
});

export const settleClock = route({
  method: "post",
  path: "/clock/settle",
  summary: "Advances until every transition that is not stalled has ended, and lists those that are.",
  answer: z.object({ now: instant, stalled: z.array(stallSchema) }),
  handle: ({ transact }) =>
    transact((account) => {
      const { timeline } = account.cloud;
      timeline.settle();
      const { now } = moveTo(account, timeline.now);
      const stalled = timeline.stalled().flatMap(({ entry, holds }) =>
        holds.slice(0, 1).map(({ reason }) => ({
          resource: entry.resourceId,
          instance: entry.relatedId,
          transition: entry.transition,
          state: entry.state,
          reason,
        })),
      );
      return { now, stalled };
    }),
});
