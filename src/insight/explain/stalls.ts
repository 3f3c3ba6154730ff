import { xenTwinOf } from "../../cloud/attachments/device-names.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { isoTime } from "../../time/iso-time.ts";
import type { Entry, Hold, StallReason } from "../../time/transition.ts";
import { slotMapOf } from "../slot-map.ts";
import { counted, lasting, listed } from "../wording.ts";

export interface Stall {
  reason: StallReason;
  /** One sentence: what is stuck, and why. */
  summary: string;
  /** What would unblock it. */
  remedy: string;
}

interface Cause {
  why: string;
  remedy: string;
}

const causes: Record<StallReason, (cloud: Cloud, entry: Entry, hold: Hold) => Cause> = {
  "no-free-slot"(cloud, { resourceId, relatedId = "" }) {
    const { type, maximum, total, holders, waiting } = slotMapOf(cloud, cloud.instances.known(relatedId));
    const count = (kind: string) => holders.filter((it) => it.kind === kind).length;
    const volumes = [...(count("root") > 0 ? ["the root volume"] : []), counted(count("volume"), "data volume")];
    const isShared = count("interface") > 1 || resourceId.startsWith("eni-");
    const needed = waiting.findIndex((it) => it.id === resourceId) + 1;
    return {
      why: isShared
        ? `the ${total} slots of this ${type} are shared with network interfaces, and ${listed([...volumes, counted(count("interface"), "interface")])} hold them all`
        : `this ${type} takes at most ${maximum} volumes, and it already has ${listed(volumes)}`,
      remedy: `Detach ${needed} of the ${isShared ? "volumes or network interfaces" : "volumes"} that hold a slot on ${relatedId}, or detach ${resourceId} and attach it to an instance with a free slot.`,
    };
  },

  "device-name-conflict"({ attachments, nameConflicts, instances }, { resourceId, relatedId = "" }) {
    const { name = "", device } = attachments.table.get(resourceId, relatedId) ?? {};
    const another = `detach ${resourceId} and attach it under another name`;
    const isTwin = nameConflicts.of(instances.known(relatedId), name) === "xen-twin";
    const twin = isTwin ? attachments.named(relatedId, xenTwinOf(name) ?? "") : undefined;
    return twin
      ? {
          why: `on Xen, ${device} is the same disk as ${twin.device}, which ${twin.volumeId} has`,
          remedy: `Detach ${twin.volumeId}, or ${another}.`,
        }
      : {
          why: `a forced detach freed ${device}, and the guest holds on to that name until it reboots`,
          remedy: `Reboot ${relatedId}, or ${another}.`,
        };
  },

  fault({ attachments }, { resourceId, relatedId = "" }, { faultId, until }) {
    const isBusy = attachments.table.get(resourceId, relatedId)?.state === "busy";
    const remedies = [
      ...(faultId ? [`delete ${faultId}`] : []),
      ...(until === undefined ? [] : [`let the clock reach ${isoTime(until)}`]),
      ...(isBusy ? [`reboot ${relatedId}`, "force the detach"] : []),
    ].join(", or ");
    return {
      why: faultId
        ? `the fault ${faultId} ${isBusy ? "keeps it busy, as if it were still mounted" : "holds it"}`
        : "the seed has it still mounted in the guest",
      remedy: `${remedies.charAt(0).toUpperCase()}${remedies.slice(1)}.`,
    };
  },

  "zone-outage"({ outages }, entry) {
    const zone = outages.zoneOf(entry);
    return {
      why: `${zone} has had an outage since ${isoTime(outages.of(zone)?.since ?? 0)}`,
      remedy: `Send the event zone-recovery for ${zone}.`,
    };
  },
};

/** Why a transition does not go on, if it does not. Its reason is that of its first hold. */
export function stallOf(cloud: Cloud, entry: Entry): Stall | undefined {
  const holds = cloud.timeline.holdsOn(entry).filter((hold) => hold.state === entry.state);
  if (!holds[0]) return undefined;
  const found = holds.map((hold) => causes[hold.reason](cloud, entry, hold));
  const age = cloud.now - entry.startedAt;
  const stuck = age < 1000 ? `is stuck ${doing(entry)}` : `has been stuck ${doing(entry)} for ${lasting(age)}`;
  return {
    reason: holds[0].reason,
    summary: `${entry.resourceId} ${stuck}: ${found.map((it) => it.why).join("; and ")}.`,
    remedy: found.map((it) => it.remedy).join(" Also: "),
  };
}

/** "attaching to i-…", "in the state pending". */
export function doing({ state, relatedId }: Entry): string {
  return relatedId ? `${state} ${state === "attaching" ? "to" : "from"} ${relatedId}` : `in the state ${state}`;
}
