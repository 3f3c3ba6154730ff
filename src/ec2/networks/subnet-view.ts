import type { Subnet as SdkSubnet } from "@aws-sdk/client-ec2";
import { findZone } from "../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Subnet } from "../../cloud/networks/subnets.ts";
import { describeTagsOf } from "../tags/tag-view.ts";

export const subnetView = (subnet: Subnet, cloud: Cloud): SdkSubnet => ({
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
  MapCustomerOwnedIpOnLaunch: false,
  EnableDns64: false,
  Ipv6Native: false,
  PrivateDnsNameOptionsOnLaunch: {
    HostnameType: "ip-name",
    EnableResourceNameDnsARecord: false,
    EnableResourceNameDnsAAAARecord: false,
  },
  BlockPublicAccessStates: { InternetGatewayBlockMode: "off" },
  Tags: describeTagsOf(cloud, subnet.id),
});
