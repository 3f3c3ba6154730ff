import type { ResourceType, TagDescription } from "@aws-sdk/client-ec2";
import type { Tag } from "../../cloud/tags/tags.ts";
import { action, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, listRows } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";

type Row = Tag & { resourceId: string; type: ResourceType };

const listing: Listing<Row, TagDescription> = {
  filters: {
    key: column("key"),
    value: column("value"),
    "resource-id": column("resourceId"),
    "resource-type": column("type"),
    "tag:": column("value"),
    "tag-key": column("key"),
    "tag-value": column("value"),
  },
  paging: classicPaging("tagSet"),
  describe: ({ resourceId, type, key, value }) => ({
    ResourceId: resourceId,
    ResourceType: type,
    Key: key,
    Value: value,
  }),
};

const from = "(SELECT resourceId, key, value, type, region FROM tags CROSS JOIN resources ON id = resourceId)";

export const describeTags = action(
  "DescribeTags",
  { models: ["Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const { items, NextToken } = listRows(cloud, { name: "tags", from, key: ["resourceId", "key"] }, listing, request);
    return { Tags: items, NextToken };
  },
);
