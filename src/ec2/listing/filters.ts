import type { Filter as RequestFilter } from "@aws-sdk/client-ec2";
import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import { anyWildcard } from "../../store/wildcard.ts";

const MOST_FILTERS = 50;
const MOST_VALUES = 1000;

type Scalar = string | number | boolean | Date | undefined;

/** Picks the values that a filter compares from an item of the answer. For what needs no index. */
type ItemFilter<Item> = (item: Item) => Scalar | Scalar[];

/** Compares an SQL expression: one over the listed table, or over related rows that `link` ties to its `id`. */
export interface SqlFilter {
  expression: string;
  related?: { table: string; link: string };
}

/** Filters by name. `tag:` stands for every `tag:KEY`. */
export type Filters<Item> = Record<string, SqlFilter | ItemFilter<Item>>;

export const column = (expression: string): SqlFilter => ({ expression });

export const flag = (condition: string) => column(`iif(${condition}, 'true', 'false')`);

/** Makes filters on the rows of another table that point to the listed resource. */
export const related =
  (table: string, link: string) =>
  (expression: string): SqlFilter => ({ expression, related: { table, link } });

const tag = related("tags", "resourceId");

export const tagFilters = { "tag:": tag("value"), "tag-key": tag("key"), "tag-value": tag("value") };

export interface SqlCondition extends SqlFilter {
  values: string[];
  tagKey?: string;
}

/** Splits a request's filters into those for SQL and a test of items. Filters are ANDed, the values of one ORed. */
export function readFilters<Item>(known: Filters<Item>, filters: RequestFilter[] = []) {
  if (filters.length > MOST_FILTERS || filters.reduce((sum, it) => sum + (it.Values?.length ?? 0), 0) > MOST_VALUES) {
    throw new AwsError(
      "FilterLimitExceeded",
      `A request takes at most ${MOST_FILTERS} filters and ${MOST_VALUES} filter values`,
    );
  }
  const conditions: SqlCondition[] = [];
  const tests: ((item: Item) => boolean)[] = [];
  for (const { Name: name = "", Values: values = [] } of filters) {
    const tagKey = name.startsWith("tag:") ? name.slice(4) : undefined;
    const key = tagKey === undefined ? name : "tag:";
    const filter = Object.hasOwn(known, key) ? known[key] : undefined;
    if (!filter) throw invalidValue(`The filter '${name}' is invalid`);
    if (typeof filter === "function") {
      const matches = anyWildcard(values);
      tests.push((item) => [filter(item)].flat().some((value) => value !== undefined && matches(textOf(value))));
    } else conditions.push({ ...filter, values, tagKey });
  }
  return { conditions, passes: (item: Item) => tests.every((test) => test(item)) };
}

const textOf = (value: Scalar) => (value instanceof Date ? value.toISOString() : String(value));
