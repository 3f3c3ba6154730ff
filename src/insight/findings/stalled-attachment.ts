import { attaching } from "../../cloud/attachments/transitions.ts";
import { isoTime } from "../../time/iso-time.ts";
import { stallOf } from "../explain/stalls.ts";
import type { Rule } from "./rule.ts";

export const stalledAttachment: Rule = {
  name: "stalled-attachment",
  remedy: "In the client, give each attachment a deadline, and detach when it passes.",
  find: (cloud) =>
    cloud.timeline.stalled().flatMap(({ entry }) => {
      const { transition, resourceId, relatedId = "", startedAt } = entry;
      const stall = transition === attaching.name && stallOf(cloud, entry);
      if (!stall) return [];
      return {
        message: stall.summary,
        resources: [resourceId, relatedId],
        evidence: [`attaching since ${isoTime(startedAt)}`, `reason: ${stall.reason}`],
        remedy: `${stall.remedy} ${stalledAttachment.remedy}`,
      };
    }),
};
