import { isoTime } from "../../time/iso-time.ts";
import { counted } from "../wording.ts";
import type { Rule } from "./rule.ts";

export const leakedVolume: Rule = {
  name: "leaked-volume",
  remedy: "Delete a volume when the wait for it fails, or find it again by its client token or a tag.",
  find({ volumes }) {
    const leaked = volumes.table
      .where(
        `state IN ('available', 'error') AND wasAttached IS NULL
         AND NOT (SELECT seeded FROM resources WHERE resources.id = volumes.id) ORDER BY createTime, id`,
      )
      .all();
    if (leaked.length === 0) return [];
    return [
      {
        message: `The client created ${counted(leaked.length, "volume")} that it has neither attached nor deleted.`,
        resources: leaked.map((volume) => volume.id),
        evidence: leaked.map((it) => `${it.id}: ${it.size} GiB in ${it.zone}, created at ${isoTime(it.createTime)}`),
      },
    ];
  },
};
