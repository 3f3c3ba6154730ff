import type { InstanceCreditSpecification } from "@aws-sdk/client-ec2";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { cpuCreditsOf, type Instance } from "../../cloud/instances/instance.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";

const filters = { "instance-id": column("id") };

const listing: Listing<Instance, InstanceCreditSpecification> = {
  filters,
  paging: networkPaging("InstanceIds"),
  describe: (instance) => ({ InstanceId: instance.id, CpuCredits: cpuCreditsOf(instance) }),
};

/** Without ids, AWS lists only the instances that are `unlimited`. */
const unlimitedOnly: typeof listing = { ...listing, filters: { ...filters, "": (it) => it.CpuCredits } };

export const describeInstanceCreditSpecifications = action(
  "DescribeInstanceCreditSpecifications",
  { models: ["InstanceIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(instanceKind, request.InstanceIds);
    const Filters = [...(request.Filters ?? []), { Name: "", Values: ["unlimited"] }];
    const { items, NextToken } =
      ids.length > 0
        ? list(cloud, cloud.instances, listing, request, ids)
        : list(cloud, cloud.instances, unlimitedOnly, { ...request, Filters }, ids);
    return { InstanceCreditSpecifications: items, NextToken };
  },
);
