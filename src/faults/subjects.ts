import { findZoneById } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { ANY_ID } from "../cloud/resource-kind.ts";
import type { Tag } from "../cloud/tags/tags.ts";
import type { Call } from "./call.ts";

const TAG_PARAMETER = /^Tag(?:Specification)?\./;
const REQUESTED_TAG_KEY = /^TagSpecification\..*\.Key$/;

/** A resource that a request is about. One that it creates has no id yet. */
export interface Subject {
  id?: string;
  zone?: string;
  tags: Tag[];
}

/** The resources that a request names by id, what they are attached to, and what it asks to create. */
export function subjectsOfCall(cloud: Cloud, { params, action }: Call): Subject[] {
  const ids = [...params]
    .filter(([name, value]) => ANY_ID.test(value) && !TAG_PARAMETER.test(name))
    .map(([, id]) => id);
  const named = subjectsOf(cloud, ids);
  if (action.reads) return named;

  const asked = (name: string) => params.get(name) ?? params.get(`Placement.${name}`);
  const zone = asked("AvailabilityZone") ?? findZoneById(asked("AvailabilityZoneId") ?? "")?.name;
  const tags = [...params]
    .filter(([name]) => REQUESTED_TAG_KEY.test(name))
    .map(([name, key]) => ({ key, value: params.get(name.replace(/Key$/, "Value")) ?? "" }));
  return [...named, { zone, tags }];
}

export function subjectsOf(cloud: Cloud, ids: string[]): Subject[] {
  const holders = ids.flatMap((id) => [
    ...cloud.attachments.ofVolume(id).map((attachment) => attachment.instanceId),
    ...[cloud.networkInterfaces.table.get(id)?.instanceId ?? []].flat(),
  ]);
  return [...new Set([...ids, ...holders])].map((id) => ({
    id,
    zone: cloud.resources.table.get(id)?.zone,
    tags: cloud.tags.of(id),
  }));
}
