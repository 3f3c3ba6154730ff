import type { Vpc as SdkVpc } from "@aws-sdk/client-ec2";
import type { Vpc } from "../../cloud/networks/vpcs.ts";
import { action, stopIfDryRun } from "../action.ts";
import { column, flag, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { describeTagsOf } from "../tags/tag-specifications.ts";

const listing: Listing<Vpc, SdkVpc> = {
  filters: {
    ...tagFilters,
    cidr: column("cidr"),
    "cidr-block": column("cidr"),
    "cidr-block-association.cidr-block": column("cidr"),
    "is-default": flag("isDefault"),
    isDefault: flag("isDefault"),
    "owner-id": (vpc) => vpc.OwnerId,
    state: (vpc) => vpc.State,
    "vpc-id": column("id"),
  },
  paging: networkPaging("VpcIds"),
  describe: (vpc, cloud) => ({
    VpcId: vpc.id,
    OwnerId: cloud.accountId,
    State: "available",
    CidrBlock: vpc.cidr,
    CidrBlockAssociationSet: [
      {
        AssociationId: vpc.id.replace("vpc-", "vpc-cidr-assoc-"),
        CidrBlock: vpc.cidr,
        CidrBlockState: { State: "associated" },
      },
    ],
    InstanceTenancy: "default",
    IsDefault: vpc.isDefault,
    Tags: describeTagsOf(cloud, vpc.id),
  }),
};

export const describeVpcs = action(
  "DescribeVpcs",
  { models: ["VpcIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const { items, NextToken } = list(cloud, cloud.vpcs, listing, request, request.VpcIds ?? []);
    return { Vpcs: items, NextToken };
  },
);
