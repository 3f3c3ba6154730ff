import type { InstanceTypeInfo } from "@aws-sdk/client-ec2";
import { AwsError } from "../../cloud/aws-error.ts";
import { describeInstanceType, instanceTypeNames } from "../../cloud/catalogue/instance-types.ts";
import { action, stopIfDryRun } from "../action.ts";
import { type Listing, listNames } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { instanceTypeFilters } from "./filters.ts";

const listing: Listing<string, InstanceTypeInfo> = {
  filters: instanceTypeFilters,
  paging: { ...networkPaging("InstanceTypes", 100), usual: 100 },
  describe: (name) => describeInstanceType(name) ?? {},
};

export const describeInstanceTypes = action(
  "DescribeInstanceTypes",
  { models: ["InstanceTypes", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const offered = instanceTypeNames(cloud.region.name);
    const asked: string[] = [...new Set(request.InstanceTypes)].sort();
    const unknown = asked.filter((name) => !offered.includes(name));
    if (unknown.length > 0) {
      throw new AwsError(
        "InvalidInstanceType",
        `The following supplied instance types do not exist: [${unknown.join(", ")}]`,
      );
    }
    const { items, NextToken } = listNames(cloud, asked.length > 0 ? asked : offered, listing, request);
    return { InstanceTypes: items, NextToken };
  },
);
