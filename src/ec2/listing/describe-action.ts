import type { Cloud } from "../../cloud/cloud.ts";
import type { Collection, Regional } from "../../cloud/collection.ts";
import { type Action, type ActionName, action, allWellFormed, type Signature, stopIfDryRun } from "../action.ts";
import { type Listing, list } from "./list.ts";

type ListsOf<Shape, Entry> = { [Key in keyof Shape]-?: Entry[] extends Shape[Key] ? Key : never }[keyof Shape] & string;

interface Description<Name extends ActionName, Row extends Regional, Item> {
  /** The request's member for the ids. */
  ids: ListsOf<Signature<Name>["request"], string>;
  /** The answer's member for the items. */
  items: ListsOf<Signature<Name>["answer"], Item>;
  from(cloud: Cloud): Collection<Row>;
  listing: Listing<Row, Item>;
  /** AWS looks a malformed id up like any other, and does not find it. */
  takesAnyId?: true;
}

/** Defines a Describe action that takes ids, filters and paging, and nothing else. */
export function describeAction<Name extends ActionName, Row extends Regional, Item>(
  name: Name,
  { ids, items, from, listing, takesAnyId }: Description<Name, Row, Item>,
): Action {
  // The compiler cannot see the members of a request whose action is generic, so one action's types stand for all.
  return action(
    name as "DescribeVpcs",
    { models: [ids as "VpcIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
    (request, cloud) => {
      stopIfDryRun(request);
      const collection = from(cloud);
      const asked = request[ids as "VpcIds"] ?? [];
      const page = list(
        cloud,
        collection,
        listing,
        request,
        takesAnyId ? asked : allWellFormed(collection.kind, asked),
      );
      return { [items]: page.items, NextToken: page.NextToken };
    },
  );
}
