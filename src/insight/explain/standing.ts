import type { Cloud } from "../../cloud/cloud.ts";
import type { Instance } from "../../cloud/instances/instance.ts";
import type { Resource } from "../../cloud/resources.ts";
import type { Volume } from "../../cloud/volumes/volumes.ts";
import type { LoggedChange } from "../../store/change-log.ts";
import { isoTime } from "../../time/iso-time.ts";
import { slotMapOf } from "../slot-map.ts";
import { counted, lasting, listed } from "../wording.ts";
import { endingOf } from "./deletion.ts";
import { doing } from "./stalls.ts";

interface Standing {
  summary: string;
  remedy?: string;
}

/** How a resource stands that is not stalled. */
export function standingOf(
  cloud: Cloud,
  { id, type, zone, region }: Resource,
  state: string | undefined,
  changes: LoggedChange[],
): Standing {
  const entry = cloud.timeline.entriesOf(id).find((it) => !it.background);
  if (entry?.dueAt !== undefined) {
    const end = entry.failure ? `will fail (${entry.failure})` : "will move on";
    return {
      summary: `${id} is ${doing(entry)}, and ${end} in ${lasting(entry.dueAt - cloud.now)} on the account's clock.`,
    };
  }
  const ending = state === "terminated" && endingOf(id, changes);
  if (ending) return { summary: `${id} was terminated ${ending}.` };
  if (type === "volume") return ofVolume(cloud, cloud.volumes.known(id));
  if (type === "instance") return ofInstance(cloud, cloud.instances.known(id));
  return { summary: `${id} ${state ? `is ${state}` : "exists"} in ${zone ?? region}.` };
}

function ofVolume({ attachments }: Cloud, { id, zone, state, impairedAt }: Volume): Standing {
  if (state === "error")
    return { summary: `${id} is in the state error: its creation failed.`, remedy: "Delete it and create another." };
  if (impairedAt !== undefined) {
    return {
      summary: `${id} is ${state}, but impaired: its I/O has been disabled since ${isoTime(impairedAt)}.`,
      remedy: "Call EnableVolumeIO.",
    };
  }
  const places = attachments.ofVolume(id).map((it) => `${it.instanceId} as ${it.device}`);
  return {
    summary:
      places.length > 0
        ? `${id} is attached to ${listed(places)}.`
        : `${id} is available in ${zone}, attached to nothing.`,
  };
}

function ofInstance(cloud: Cloud, instance: Instance): Standing {
  const { id, type, zone, state, stateReason, spotNotice } = instance;
  const why = stateReason ? ` (${stateReason.code})` : "";
  if (state === "terminated") return { summary: `${id} is terminated${why}.` };
  if (spotNotice)
    return {
      summary: `${id} is ${state}, but a spot interruption will ${spotNotice.action} it at ${isoTime(spotNotice.time)}.`,
    };
  if (state === "running" && cloud.outages.of(zone)?.harm === "impair") {
    return {
      summary: `${id} is running, but impaired by the outage of ${zone}.`,
      remedy: `Send the event zone-recovery for ${zone}.`,
    };
  }
  const { holders, free, total, freeDeviceNames } = slotMapOf(cloud, instance);
  const volumes = counted(holders.filter((it) => it.kind !== "interface").length, "volume");
  return {
    summary: `${id} (${type}) is ${state}${why} with ${volumes}; ${free} of its ${total} slots and ${counted(freeDeviceNames, "device name")} are free.`,
  };
}
