import type { NetworkInterface as SdkInterface } from "@aws-sdk/client-ec2";
import type { NetworkInterface } from "../../cloud/networks/network-interfaces.ts";
import { describeAction } from "../listing/describe-action.ts";
import { column, flag, tagFilters } from "../listing/filters.ts";
import type { Listing } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { interfaceView } from "./interface-view.ts";

const listing: Listing<NetworkInterface, SdkInterface> = {
  filters: {
    ...tagFilters,
    "addresses.association.owner-id": (it) => it.Association?.IpOwnerId,
    "addresses.association.public-ip": (it) => it.Association?.PublicIp,
    "addresses.primary": (it) => it.PrivateIpAddresses?.map((address) => address.Primary),
    "addresses.private-ip-address": (it) => it.PrivateIpAddresses?.map((address) => address.PrivateIpAddress),
    "association.ip-owner-id": (it) => it.Association?.IpOwnerId,
    "association.public-dns-name": (it) => it.Association?.PublicDnsName,
    "association.public-ip": (it) => it.Association?.PublicIp,
    "attachment.attach-time": (it) => it.Attachment?.AttachTime,
    "attachment.attachment-id": column("attachmentId"),
    "attachment.delete-on-termination": (it) => it.Attachment?.DeleteOnTermination,
    "attachment.device-index": column("deviceIndex"),
    "attachment.instance-id": column("instanceId"),
    "attachment.instance-owner-id": (it) => it.Attachment?.InstanceOwnerId,
    "attachment.status": column("attachmentState"),
    "availability-zone": column("zone"),
    "availability-zone-id": (it) => it.AvailabilityZoneId,
    description: column("description"),
    "group-id": (it) => it.Groups?.map((group) => group.GroupId),
    "group-name": (it) => it.Groups?.map((group) => group.GroupName),
    "interface-type": (it) => it.InterfaceType,
    "mac-address": column("macAddress"),
    "network-interface-id": column("id"),
    "operator.managed": (it) => it.Operator?.Managed,
    "owner-id": (it) => it.OwnerId,
    "private-dns-name": (it) => it.PrivateDnsName,
    "private-ip-address": (it) => it.PrivateIpAddresses?.map((address) => address.PrivateIpAddress),
    "requester-id": (it) => it.RequesterId,
    "requester-managed": (it) => it.RequesterManaged,
    "source-dest-check": flag("sourceDestCheck"),
    status: (it) => it.Status,
    "subnet-id": column("subnetId"),
    "vpc-id": column("vpcId"),
  },
  paging: networkPaging("NetworkInterfaceIds"),
  describe: interfaceView,
};

export const describeNetworkInterfaces = describeAction("DescribeNetworkInterfaces", {
  ids: "NetworkInterfaceIds",
  items: "NetworkInterfaces",
  from: (cloud) => cloud.networkInterfaces,
  listing,
});
