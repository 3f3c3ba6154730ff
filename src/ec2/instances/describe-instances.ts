import type { Instance as SdkInstance } from "@aws-sdk/client-ec2";
import { instanceKind } from "../../cloud/instances/errors.ts";
import type { Instance } from "../../cloud/instances/instance.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { type Listing, list } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { instanceFilters, type ListedInstance } from "./filters.ts";
import { instanceView, reservationView } from "./instance-view.ts";

const listing: Listing<Instance, ListedInstance> = {
  filters: instanceFilters,
  paging: classicPaging("instancesSet"),
  describe: (instance, cloud) =>
    Object.assign(instanceView(instance, cloud), { reservationId: instance.reservationId, ownerId: cloud.accountId }),
};

export const describeInstances = action(
  "DescribeInstances",
  {
    models: ["InstanceIds", "Filters", "MaxResults", "NextToken"],
    ignores: ["IncludeManagedResources"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(instanceKind, request.InstanceIds);
    const { items, NextToken } = list(cloud, cloud.instances, listing, request, ids);
    const reservations = new Map<string, SdkInstance[]>();
    for (const item of items.sort((a, b) => (a.AmiLaunchIndex ?? 0) - (b.AmiLaunchIndex ?? 0))) {
      const siblings = reservations.get(item.reservationId) ?? [];
      siblings.push(item);
      reservations.set(item.reservationId, siblings);
    }
    return {
      Reservations: [...reservations].map(([id, instances]) => reservationView(id, instances, cloud)),
      NextToken,
    };
  },
);
