import type { LaunchTemplate as SdkTemplate } from "@aws-sdk/client-ec2";
import { launchTemplateKind, someTemplateMissing, templateIdsMalformed } from "../../cloud/launch-templates/errors.ts";
import type { LaunchTemplate } from "../../cloud/launch-templates/launch-templates.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, readFilters, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { templatePaging } from "./paging.ts";
import { templateView } from "./template-view.ts";

const listing: Listing<LaunchTemplate, SdkTemplate> = {
  filters: { ...tagFilters, "create-time": (it) => it.CreateTime, "launch-template-name": column("name") },
  paging: templatePaging("LaunchTemplateIds"),
  describe: templateView,
};

export const describeLaunchTemplates = action(
  "DescribeLaunchTemplates",
  {
    models: ["LaunchTemplateIds", "LaunchTemplateNames", "Filters", "MaxResults", "NextToken"],
    ignores: ["IncludeManagedResources"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    const { LaunchTemplateIds: ids = [], LaunchTemplateNames: names = [] } = request;
    allWellFormed(launchTemplateKind, ids, templateIdsMalformed);
    if (ids.some((id) => !cloud.launchTemplates.find(id))) throw someTemplateMissing("Id");
    const named = [
      ...ids,
      ...names.map((name) => cloud.launchTemplates.named(name, () => someTemplateMissing("Name")).id),
    ];
    // Refuses a filter named `id`, which the listing by ids would take.
    readFilters(listing.filters, request.Filters);
    // Unlike most calls, it takes a page size together with ids.
    const Filters = [...(request.Filters ?? []), ...(named.length > 0 ? [{ Name: "id", Values: named }] : [])];
    const filters = named.length > 0 ? { ...listing.filters, id: column("id") } : listing.filters;
    const { items, NextToken } = list(
      cloud,
      cloud.launchTemplates,
      { ...listing, filters },
      { ...request, Filters },
      [],
    );
    return { LaunchTemplates: items, NextToken };
  },
);
