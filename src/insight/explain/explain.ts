import * as z from "zod";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Resource } from "../../cloud/resources.ts";
import { statesOf } from "../../cloud/states.ts";
import { STALL_REASONS } from "../../time/transition.ts";
import { concerns } from "../entry-params.ts";
import type { Evidence } from "../evidence.ts";
import { slotMapOf, slotMapSchema } from "../slot-map.ts";
import { counted } from "../wording.ts";
import { deletionOf } from "./deletion.ts";
import { happeningSchema, historyOf } from "./history.ts";
import { stallOf } from "./stalls.ts";
import { standingOf } from "./standing.ts";

export const explanationSchema = z.object({
  resource: z.string(),
  region: z.string().optional(),
  zone: z.string().optional(),
  state: z.string().optional().describe("Its own state, or `deleted`."),
  summary: z.string().describe("How it stands and why, in a sentence."),
  reason: z
    .enum([...STALL_REASONS, "other-region", "deleted"])
    .optional()
    .describe("Why it is stalled, or cannot be seen."),
  remedy: z.string().optional().describe("What would unblock it."),
  slots: slotMapSchema.optional().describe("Of the instance, or of the one that it is attached to."),
  history: z.array(happeningSchema),
});

export type Explanation = z.output<typeof explanationSchema>;

/** Explains a resource to a client in `region`. Undefined if the account has no trace of it. */
export function explain(evidence: Evidence, id: string, region?: string): Explanation | undefined {
  const { cloud } = evidence;
  const resource = cloud.resources.table.get(id);
  const changes = cloud.store.changes.about(id);
  const history = historyOf(evidence, id, changes);
  if (!resource) {
    const summary = deletionOf(id, changes);
    return summary ? { resource: id, state: "deleted", summary, reason: "deleted", history } : undefined;
  }

  const state = statesOf(id)?.present(cloud, id)?.[0];
  const instance = cloud.instances.table.get(instanceOf(cloud, id));
  return {
    resource: id,
    region: resource.region,
    zone: resource.zone,
    state,
    ...(elsewhere(evidence, resource, region) ?? stallAt(cloud, id) ?? standingOf(cloud, resource, state, changes)),
    slots: instance && slotMapOf(cloud, instance),
    history,
  };
}

/** The resource's own stall, or for an instance the oldest of those that wait at it. */
function stallAt(cloud: Cloud, id: string) {
  const [own] = cloud.timeline.entriesOf(id).flatMap((entry) => stallOf(cloud, entry) ?? []);
  const waiting = cloud.timeline.heldFor(id).flatMap((entry) => stallOf(cloud, entry) ?? []);
  const [first] = waiting;
  return (
    own ??
    (first && { ...first, summary: `${id} has ${counted(waiting.length, "stalled attachment")}. ${first.summary}` })
  );
}

function instanceOf({ timeline, attachments, networkInterfaces }: Cloud, id: string): string {
  const stalledAt = timeline.entriesOf(id).find((entry) => entry.dueAt === undefined)?.relatedId;
  return stalledAt ?? attachments.ofVolume(id)[0]?.instanceId ?? networkInterfaces.table.get(id)?.instanceId ?? id;
}

/** Unless the caller says where the client looks, that is where it last asked for the resource. */
function elsewhere({ cloud, journal }: Evidence, { id, region }: Resource, asked: string | undefined) {
  const last = [...journal.after()].findLast((entry) => entry.action !== "InstanceMetadata" && concerns(entry, id));
  const looksIn = asked ?? (last ? (last.region ?? cloud.homeRegion.get()) : region);
  if (looksIn === region) return undefined;
  return {
    summary: `${id} is in ${region}, so a client in ${looksIn} does not find it.`,
    reason: "other-region" as const,
    remedy: `Give the client the region ${region}.`,
  };
}
