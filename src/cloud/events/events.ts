import * as z from "zod";
import { milliseconds } from "../../input/duration.ts";
import { InputError } from "../../input/input-error.ts";
import type { Transition } from "../../time/transition.ts";
import { AwsError } from "../aws-error.ts";
import { findZone } from "../catalogue/regions.ts";
import type { Cloud } from "../cloud.ts";
import { attachNetworkInterface } from "./attach-network-interface.ts";
import { deleteVolume } from "./delete-volume.ts";
import { forceDetach } from "./force-detach.ts";
import { impairVolume } from "./impair-volume.ts";
import { spotInterruption } from "./spot-interruption.ts";
import { stopInstance } from "./stop-instance.ts";
import { terminateInstance } from "./terminate-instance.ts";
import { zoneOutage } from "./zone-outage.ts";
import { zoneRecovery } from "./zone-recovery.ts";

const MOST_WAITING = 10_000;
/** What the timeline files delayed events under, so that nothing that happens to a resource cancels them. */
const WAITING = "events";

const all = [
  terminateInstance,
  stopInstance,
  spotInterruption,
  forceDetach,
  deleteVolume,
  impairVolume,
  attachNetworkInterface,
  zoneOutage,
  zoneRecovery,
] as const;

type AnySchema = (typeof all)[number]["schema"];

export const eventSchema = z.discriminatedUnion(
  "type",
  all.map((event) => event.schema) as [AnySchema, ...AnySchema[]],
);

export type EventSpec = z.output<typeof eventSchema>;

/** Makes an event happen now or schedules it, and says when, with the ids of what it made. */
export function triggerEvent(cloud: Cloud, spec: EventSpec): { at: number; created: string[] } {
  const { timeline, now } = cloud;
  const delay = milliseconds(spec.after ?? "0s");
  if (delay === 0) return { at: now, created: happen(cloud, spec) };
  // A mistyped id is refused now, not lost later.
  regionOf(cloud, spec);
  if ("instance" in spec && spec.instance) locate(cloud, spec.instance);
  if (timeline.countOf(WAITING) >= MOST_WAITING) {
    throw new InputError(`an account holds at most ${MOST_WAITING} delayed events`, "too-large");
  }
  timeline.start(delayedEvent, { resourceId: WAITING, data: spec }, delay);
  return { at: now + delay, created: [] };
}

export const delayedEvent: Transition<Cloud> = {
  name: "delayed-event",
  background: true,
  stages: [
    {
      state: "waiting",
      delay: 0,
      end(cloud, { data }) {
        try {
          cloud.store.transaction(() => happen(cloud, data as EventSpec));
        } catch (error) {
          // By now its resource has gone or is in no state for it, and nobody is there to tell.
          if (!(error instanceof InputError)) throw error;
        }
      },
    },
  ],
};

function happen(cloud: Cloud, spec: EventSpec): string[] {
  const event = all.find(({ type }) => type === spec.type);
  const run = () => cloud.inRegion(regionOf(cloud, spec), () => event?.happen(spec as never, cloud) ?? []);
  try {
    return cloud.store.changes.because({ kind: "event", name: spec.type }, run);
  } catch (error) {
    throw error instanceof AwsError ? new InputError(error.message, "conflict") : error;
  }
}

function regionOf(cloud: Cloud, spec: EventSpec): string {
  return locate(cloud, "zone" in spec ? spec.zone : "volume" in spec ? spec.volume : spec.instance);
}

function locate({ resources }: Cloud, name: string): string {
  const region = (findZone(name) ?? resources.table.get(name))?.region;
  if (!region) throw new InputError(`there is no ${name}`, "not-found");
  return region;
}
