import * as z from "zod";
import { milliseconds } from "../../input/duration.ts";
import { duration } from "../../input/time-schemas.ts";
import { instanceNotRunning } from "../attachments/errors.ts";
import { interrupting } from "../instances/transitions.ts";
import { instanceId } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const spotInterruption = outsideEvent(
  "spot-interruption",
  "AWS takes a running instance back: a notice appears in its metadata, and then it ends.",
  {
    instance: instanceId,
    action: z.enum(["terminate", "stop"]).optional().describe("`terminate` if left out."),
    notice: duration.optional().describe("How long the instance has left; `2m` if left out."),
  },
  ({ instance: id, action = "terminate", notice = "2m" }, { instances, timeline, now }) => {
    const instance = instances.get(id);
    if (instance.state !== "running") throw instanceNotRunning(id);
    if (instance.spotNotice) return undefined;
    instances.table.update(instance, { spotNotice: { action, time: now + milliseconds(notice) } });
    timeline.start(interrupting, { resourceId: id }, milliseconds(notice));
    return undefined;
  },
);
