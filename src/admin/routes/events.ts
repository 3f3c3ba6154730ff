import * as z from "zod";
import { eventSchema, triggerEvent } from "../../cloud/events/events.ts";
import { instant } from "../../input/time-schemas.ts";
import { isoTime } from "../../time/iso-time.ts";
import { route } from "../route.ts";

export const addEvent = route({
  method: "post",
  path: "/events",
  summary: "Makes something happen outside the client, now or `after` a while.",
  body: eventSchema,
  answer: z.object({ at: instant, created: z.array(z.string()).describe("The ids of what it has made.") }),
  handle: ({ transact, body }) =>
    transact(({ cloud }) => {
      const { at, created } = triggerEvent(cloud, body);
      return { at: isoTime(at), created };
    }),
});
