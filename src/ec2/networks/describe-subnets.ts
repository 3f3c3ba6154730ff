import type { Subnet as SdkSubnet } from "@aws-sdk/client-ec2";
import { findZone } from "../../cloud/catalogue/regions.ts";
import type { Subnet } from "../../cloud/networks/subnets.ts";
import { action, stopIfDryRun } from "../action.ts";
import { column, flag, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { describeTagsOf } from "../tags/tag-specifications.ts";

const listing: Listing<Subnet, SdkSubnet> = {
  filters: {
    ...tagFilters,
    "availability-zone": column("zone"),
    "availability-zone-id": (subnet) => subnet.AvailabilityZoneId,
    "available-ip-address-count": column("freeAddresses"),
    "cidr-block": column("cidr"),
    "default-for-az": flag("isDefault"),
    "map-public-ip-on-launch": flag("mapPublicIp"),
    "owner-id": (subnet) => subnet.OwnerId,
    state: (subnet) => subnet.State,
    "subnet-arn": (subnet) => subnet.SubnetArn,
    "subnet-id": column("id"),
    "vpc-id": column("vpcId"),
  },
  paging: networkPaging("SubnetIds"),
  describe: (subnet, cloud) => ({
    SubnetId: subnet.id,
    SubnetArn: `arn:aws:ec2:${subnet.region}:${cloud.accountId}:subnet/${subnet.id}`,
    OwnerId: cloud.accountId,
    State: "available",
    VpcId: subnet.vpcId,
    CidrBlock: subnet.cidr,
    AvailableIpAddressCount: subnet.freeAddresses,
    AvailabilityZone: subnet.zone,
    AvailabilityZoneId: findZone(subnet.zone)?.id,
    DefaultForAz: subnet.isDefault,
    MapPublicIpOnLaunch: subnet.mapPublicIp,
    AssignIpv6AddressOnCreation: false,
    Ipv6CidrBlockAssociationSet: [],
    Tags: describeTagsOf(cloud, subnet.id),
  }),
};

export const describeSubnets = action(
  "DescribeSubnets",
  { models: ["SubnetIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const { items, NextToken } = list(cloud, cloud.subnets, listing, request, request.SubnetIds ?? []);
    return { Subnets: items, NextToken };
  },
);
