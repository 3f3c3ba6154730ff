import { AwsError } from "../cloud/aws-error.ts";
import { findZone, type Zone } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import type { Identity } from "../cloud/collection.ts";
import { checkTags } from "../cloud/tags/tags.ts";
import { InputError } from "../input/input-error.ts";

interface Entry {
  count?: number;
  id?: string;
  tags?: Record<string, string>;
}

/** Runs `work`, and names `place` in whatever the model refuses. */
export function at<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof AwsError) throw new InputError(`${place}: ${error.message.trim()}`);
    if (error instanceof InputError) throw new InputError(`${place}: ${error.message}`, error.code);
    throw error;
  }
}

export function inZone<Result>(cloud: Cloud, name: string, work: (zone: Zone) => Result): Result {
  const zone = findZone(name);
  if (!zone) throw new InputError(`there is no zone ${name}`);
  return cloud.inRegion(zone.region, () => work(zone));
}

/** Makes an entry's resources, `count` of them, each with the entry's id and tags. */
export function repeat<Made>(
  cloud: Cloud,
  { count = 1, id, tags = {} }: Entry,
  make: (identity: Identity) => Made,
): Made[] {
  if (id && count > 1) throw new InputError(`${count} resources cannot share the id ${id}; leave out id or count`);
  if (id && cloud.resources.table.get(id)) throw new InputError(`the id ${id} is already taken`, "conflict");
  const identity = { id, tags: Object.entries(tags).map(([key, value]) => ({ key, value })) };
  checkTags(identity.tags);
  return count === 1 ? [make(identity)] : Array.from({ length: count }, () => make(identity));
}
