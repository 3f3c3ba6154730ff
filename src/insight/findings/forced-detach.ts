import { isoTime } from "../../time/iso-time.ts";
import type { Rule } from "./rule.ts";

export const forcedDetach: Rule = {
  name: "forced-detach",
  remedy:
    "Unmount and detach without Force, or stop the instance first. After a forced detach, use another device name until the instance has rebooted.",
  find({ store }) {
    const forced = store.changes.madeByRequests("forced_names");
    const attached = store.changes.madeByRequests("attachments").filter((change) => !change.before);
    const cleared = store.changes.ofTable("forced_names").filter((change) => !change.after);
    return forced.flatMap(({ seq, at, requestId, resourceId: instance, before, after }) => {
      if (!after) return [];
      const { volumeId, name } = { ...before, ...after };
      const rebootedAt = cleared.find((it) => it.seq > seq && it.resourceId === instance)?.seq ?? Infinity;
      const reuse = attached.find(
        (it) => it.seq > seq && it.seq < rebootedAt && it.relatedId === instance && it.after?.name === name,
      );
      return {
        message: `${volumeId} was detached by force from the running instance ${instance}${reuse ? `, and its device name ${name} was used again before a reboot` : ""}.`,
        resources: [String(volumeId), instance],
        evidence: [
          `DetachVolume with Force at ${isoTime(at)} (request ${requestId})`,
          ...(reuse ? [`${reuse.resourceId} was attached as ${reuse.after?.device} at ${isoTime(reuse.at)}`] : []),
        ],
      };
    });
  },
};
