import { attaching } from "../../cloud/attachments/transitions.ts";
import { stallOf } from "../explain/stalls.ts";
import { isoTime } from "../wording.ts";
import type { Rule } from "./rule.ts";

export const stalledAttachment: Rule = {
  name: "stalled-attachment",
  remedy: "Give up on an attachment that stays attaching for minutes: detach it, and try another name or instance.",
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
