import type { Filter } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Collection, Regional } from "../../cloud/collection.ts";
import { allOf, type Clause, compileConditions, oneOf } from "./conditions.ts";
import { type Filters, readFilters } from "./filters.ts";
import { type PageRequest, type PagingRules, readPage } from "./paging.ts";

const CHUNK = 1000;
const FEW_ROWS = 4;

interface ListRequest extends PageRequest {
  Filters?: Filter[];
}

/** How a Describe action turns rows into its answer. */
export interface Listing<Row, Item> {
  filters: Filters<Item>;
  paging: PagingRules;
  describe(row: Row, cloud: Cloud): Item;
}

interface Listed<Item> {
  items: Item[];
  NextToken?: string;
}

/** Rows in SQL: a table, or a SELECT in brackets, with a `region` column and ordered by a unique key of texts. */
interface Source<Row> {
  name: string;
  from: string;
  key: (keyof Row & string)[];
  /** The rows that the request names by id, throwing for one that is missing. */
  named?: () => Row[];
}

/** Lists the resources of the request's region: those with the given ids, or a page of them all. */
export function list<Row extends Regional, Item>(
  cloud: Cloud,
  collection: Collection<Row>,
  listing: Listing<Row, Item>,
  request: ListRequest,
  ids: string[],
): Listed<Item> {
  const { name } = collection.table;
  const named = ids.length > 0 ? () => collection.getAll(ids) : undefined;
  return listRows(cloud, { name, from: name, key: ["id"], named }, listing, request);
}

export function listRows<Row, Item>(
  cloud: Cloud,
  { name, from, key, named }: Source<Row>,
  { filters, paging, describe }: Listing<Row, Item>,
  request: ListRequest,
): Listed<Item> {
  const region = cloud.region.name;
  const page = readPage(paging, request, named !== undefined, `${region}/${name}`, key.length);
  const { conditions, passes } = readFilters(filters, request.Filters);
  const keyOf = (row: Row) => key.map((column) => String(row[column]));
  const rows = named?.();
  if (rows && conditions.length === 0) return { items: rows.map((row) => describe(row, cloud)).filter(passes) };

  const clauses: Clause[] = [
    oneOf("+region", [region]),
    ...compileConditions(cloud.store, conditions, rows !== undefined),
  ];
  if (rows)
    clauses.push(
      oneOf(
        String(key[0]),
        rows.map((row) => String(keyOf(row)[0])),
      ),
    );
  const { sql, values } = allOf(clauses);
  const chunk = Math.min(page.size + 1, CHUNK);
  const select = cloud.store.query<Row>(
    `SELECT * FROM ${from} AS listed WHERE ${sql} AND (${key}) > (${key.map(() => "?")}) ORDER BY ${key} LIMIT ?`,
  );

  const items: Item[] = [];
  let last = page.after ?? key.map(() => "");
  for (;;) {
    const found = select.all(...values, ...last, chunk);
    const describeAll = () => found.map((row) => ({ row, item: describe(row, cloud) }));
    const hasMany = found.length > FEW_ROWS && key[0] === "id";
    for (const { row, item } of hasMany ? cloud.tags.withFetched(found.flatMap(keyOf), describeAll) : describeAll()) {
      if (passes(item)) {
        if (items.length === page.size) return { items, NextToken: page.tokenAfter(last) };
        items.push(item);
      }
      last = keyOf(row);
    }
    if (found.length < chunk) return { items };
  }
}

/** Lists what is not in SQL, such as the catalogue, by sorted names. Its filters must all pick from items. */
export function listNames<Item>(
  cloud: Cloud,
  names: string[],
  { filters, paging, describe }: Listing<string, Item>,
  request: ListRequest,
  hasIds = false,
): Listed<Item> {
  const page = readPage(paging, request, hasIds, `${cloud.region.name}/${paging.names[0]}`);
  const { passes } = readFilters(filters, request.Filters);
  const items: Item[] = [];
  let last = page.after?.[0] ?? "";
  for (const name of names.filter((it) => it > last)) {
    const item = describe(name, cloud);
    if (passes(item)) {
      if (items.length === page.size) return { items, NextToken: page.tokenAfter([last]) };
      items.push(item);
    }
    last = name;
  }
  return { items };
}
