import type { Subnet as SdkSubnet } from "@aws-sdk/client-ec2";
import type { Subnet } from "../../cloud/networks/subnets.ts";
import { describeAction } from "../listing/describe-action.ts";
import { column, flag, tagFilters } from "../listing/filters.ts";
import type { Listing } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { subnetView } from "./subnet-view.ts";

const listing: Listing<Subnet, SdkSubnet> = {
  filters: {
    ...tagFilters,
    "availability-zone": column("zone"),
    "availability-zone-id": (subnet) => subnet.AvailabilityZoneId,
    "available-ip-address-count": column("freeAddresses"),
    availabilityZone: column("zone"),
    availabilityZoneId: (subnet) => subnet.AvailabilityZoneId,
    cidr: column("cidr"),
    "cidr-block": column("cidr"),
    cidrBlock: column("cidr"),
    "default-for-az": flag("isDefault"),
    defaultForAz: flag("isDefault"),
    "enable-dns64": (subnet) => subnet.EnableDns64,
    "ipv6-native": (subnet) => subnet.Ipv6Native,
    "map-customer-owned-ip-on-launch": (subnet) => subnet.MapCustomerOwnedIpOnLaunch,
    "map-public-ip-on-launch": flag("mapPublicIp"),
    "owner-id": (subnet) => subnet.OwnerId,
    "private-dns-name-options-on-launch.enable-resource-name-dns-a-record": (subnet) =>
      subnet.PrivateDnsNameOptionsOnLaunch?.EnableResourceNameDnsARecord,
    "private-dns-name-options-on-launch.enable-resource-name-dns-aaaa-record": (subnet) =>
      subnet.PrivateDnsNameOptionsOnLaunch?.EnableResourceNameDnsAAAARecord,
    "private-dns-name-options-on-launch.hostname-type": (subnet) => subnet.PrivateDnsNameOptionsOnLaunch?.HostnameType,
    state: (subnet) => subnet.State,
    "subnet-arn": (subnet) => subnet.SubnetArn,
    "subnet-id": column("id"),
    "vpc-id": column("vpcId"),
  },
  paging: networkPaging("SubnetIds"),
  describe: subnetView,
};

export const describeSubnets = describeAction("DescribeSubnets", {
  ids: "SubnetIds",
  items: "Subnets",
  from: (cloud) => cloud.subnets,
  listing,
  takesAnyId: true,
});
