import type { Vpc as SdkVpc } from "@aws-sdk/client-ec2";
import type { Vpc } from "../../cloud/networks/vpcs.ts";
import { describeAction } from "../listing/describe-action.ts";
import { column, flag, tagFilters } from "../listing/filters.ts";
import type { Listing } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { vpcView } from "./vpc-view.ts";

const listing: Listing<Vpc, SdkVpc> = {
  filters: {
    ...tagFilters,
    cidr: column("cidr"),
    "cidr-block": column("cidr"),
    cidrBlock: column("cidr"),
    "cidr-block-association.association-id": (vpc) => vpc.CidrBlockAssociationSet?.map((it) => it.AssociationId),
    "cidr-block-association.cidr-block": column("cidr"),
    "cidr-block-association.state": (vpc) => vpc.CidrBlockAssociationSet?.map((it) => it.CidrBlockState?.State),
    "dhcp-options-id": (vpc) => vpc.DhcpOptionsId,
    "is-default": flag("isDefault"),
    isDefault: flag("isDefault"),
    "owner-id": (vpc) => vpc.OwnerId,
    state: (vpc) => vpc.State,
    "vpc-id": column("id"),
  },
  paging: networkPaging("VpcIds"),
  describe: vpcView,
};

export const describeVpcs = describeAction("DescribeVpcs", {
  ids: "VpcIds",
  items: "Vpcs",
  from: (cloud) => cloud.vpcs,
  listing,
  takesAnyId: true,
});
