import { isoTime } from "../../time/iso-time.ts";
import { paramsOf } from "../entry-params.ts";
import { counted } from "../wording.ts";
import { groupBy } from "./group-by.ts";
import { requestLine } from "./requests.ts";
import type { Rule } from "./rule.ts";

export const slotsExceeded: Rule = {
  name: "slots-exceeded",
  remedy: "Count the root volume and, on a type with shared slots, the network interfaces before placing a volume.",
  find({ store }, requests) {
    const refused = requests
      .filter(
        ({ action, errorMessage, faults }) =>
          action === "AttachVolume" && errorMessage?.startsWith("You may attach up to") && !faults,
      )
      .map((entry) => {
        const { InstanceId: instance = "", VolumeId: volume = "" } = paramsOf(entry);
        return { instance, volume, line: requestLine(entry) };
      });
    const accepted = store.changes
      .madeByRequests("attachments")
      .filter(({ before, after }) => !before && !after?.hasSlot)
      .map(({ resourceId, relatedId = "", at }) => ({
        instance: relatedId,
        volume: resourceId,
        line: `${resourceId} was accepted at ${isoTime(at)} with no slot free`,
      }));
    return [...groupBy([...accepted, ...refused], (it) => it.instance)].map(([instance, attempts]) => {
      const volumes = [...new Set(attempts.map((it) => it.volume))];
      return {
        message: `The client tried to attach ${counted(volumes.length, "volume")} to ${instance} when it had no free slot.`,
        resources: [instance, ...volumes],
        evidence: attempts.map((it) => it.line),
      };
    });
  },
};
