import { Table } from "../../store/table.ts";
import { AwsError, invalidValue } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";

const MOST_TAGS = 50;
const LONGEST_KEY = 128;
const LONGEST_VALUE = 256;

export interface Tag {
  key: string;
  value: string;
}

export const isReserved = (key: string) => key.toLowerCase().startsWith("aws:");

export const RESERVED_PREFIX = "Tag keys starting with 'aws:' are reserved for internal use";

/** Checks what holds of any tags, AWS's own included. */
export function checkTags(tags: Tag[]): void {
  const keys = new Set<string>();
  for (const { key, value } of tags) {
    if (key === "") throw invalidValue("Tag key must have a value");
    if (longerThan(key, LONGEST_KEY))
      throw invalidValue(`Tag key exceeds the maximum length of ${LONGEST_KEY} characters`);
    if (longerThan(value, LONGEST_VALUE)) {
      throw invalidValue(`Tag value exceeds the maximum length of ${LONGEST_VALUE} characters`);
    }
    if (keys.has(key)) throw invalidValue(`Duplicate tag key '${key}' specified.`);
    keys.add(key);
  }
  checkCount([...keys]);
}

const longerThan = (text: string, limit: number) => text.length > limit && [...text].length > limit;

function checkCount(keys: string[]): void {
  if (keys.length > MOST_TAGS && keys.filter((key) => !isReserved(key)).length > MOST_TAGS) {
    throw new AwsError("TagLimitExceeded", "The maximum number of Tags for a resource has been reached.");
  }
}

export class Tags {
  private readonly table: Table<Tag & { resourceId: string }, "resourceId" | "key">;
  private fetched?: Map<string, Tag[]>;

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "tags", { key: ["resourceId", "key"], about: (tag) => [tag.resourceId] });
  }

  /** Runs `read`, which must not write, with the tags of many resources fetched in one query. */
  withFetched<Result>(ids: string[], read: () => Result): Result {
    const { rows = "[]" } =
      this.cloud.store
        .query<{ rows: string }>(
          `SELECT json_group_array(json_array(resourceId, tags.key, tags.value)) AS rows
           FROM json_each(?) AS asked CROSS JOIN tags ON resourceId = asked.value`,
        )
        .get(JSON.stringify(ids)) ?? {};
    this.fetched = new Map(ids.map((id) => [id, []]));
    for (const [id, key, value] of JSON.parse(rows)) this.fetched.get(id)?.push({ key, value });
    try {
      return read();
    } finally {
      this.fetched = undefined;
    }
  }

  of(resourceId: string): Tag[] {
    const fetched = this.fetched?.get(resourceId);
    if (fetched) return fetched;
    return this.cloud.store.query<Tag>("SELECT key, value FROM tags WHERE resourceId = ? ORDER BY key").all(resourceId);
  }

  /** Adds tags, and overwrites those with the same keys. */
  put(resourceId: string, tags: Tag[], isNew = false): void {
    if (tags.length === 0) return;
    const keys = new Set(isNew ? [] : this.of(resourceId).map((tag) => tag.key));
    for (const { key, value } of tags) {
      if (keys.has(key)) this.table.update({ resourceId, key }, { value });
      else this.table.insert({ resourceId, key, value });
      keys.add(key);
    }
    checkCount([...keys]);
  }

  remove(resourceId: string, tags: Tag[]): void {
    for (const { key } of tags) this.table.delete({ resourceId, key });
  }
}
