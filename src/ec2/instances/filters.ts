import type { Instance } from "@aws-sdk/client-ec2";
import { column, type Filters, related, tagFilters } from "../listing/filters.ts";

/** An instance with what its reservation says of it. */
export type ListedInstance = Instance & { reservationId: string; ownerId: string };

const mapping = related("attachments", "instanceId");
const networkInterface = related("network_interfaces", "instanceId");

export const instanceFilters: Filters<ListedInstance> = {
  ...tagFilters,
  architecture: column("architecture"),
  "availability-zone": column("zone"),
  "availability-zone-id": (it) => it.Placement?.AvailabilityZoneId,
  "block-device-mapping.attach-time": (it) => it.BlockDeviceMappings?.map(({ Ebs }) => Ebs?.AttachTime),
  "block-device-mapping.delete-on-termination": (it) =>
    it.BlockDeviceMappings?.map(({ Ebs }) => Ebs?.DeleteOnTermination),
  "block-device-mapping.device-name": mapping("device"),
  "block-device-mapping.status": (it) => it.BlockDeviceMappings?.map(({ Ebs }) => Ebs?.Status),
  "block-device-mapping.volume-id": mapping("volumeId"),
  "client-token": column("clientToken"),
  "dns-name": (it) => it.PublicDnsName,
  "ebs-optimized": (it) => it.EbsOptimized,
  hypervisor: (it) => it.Hypervisor,
  "iam-instance-profile.arn": (it) => it.IamInstanceProfile?.Arn,
  "image-id": column("imageId"),
  "instance-id": column("id"),
  "instance-state-code": (it) => it.State?.Code,
  "instance-state-name": column("state"),
  "instance-type": column("type"),
  "instance.group-id": (it) => it.SecurityGroups?.map((group) => group.GroupId),
  "instance.group-name": (it) => it.SecurityGroups?.map((group) => group.GroupName),
  "ip-address": column("publicIp"),
  "launch-index": column("launchIndex"),
  "launch-time": (it) => it.LaunchTime,
  "metadata-options.http-endpoint": (it) => it.MetadataOptions?.HttpEndpoint,
  "metadata-options.http-tokens": (it) => it.MetadataOptions?.HttpTokens,
  "monitoring-state": (it) => it.Monitoring?.State,
  "network-interface.addresses.private-ip-address": (it) =>
    it.NetworkInterfaces?.flatMap((each) => each.PrivateIpAddresses?.map((address) => address.PrivateIpAddress)),
  "network-interface.mac-address": networkInterface("macAddress"),
  "network-interface.network-interface-id": networkInterface("id"),
  "network-interface.subnet-id": networkInterface("subnetId"),
  "network-interface.vpc-id": networkInterface("vpcId"),
  "owner-id": (it) => it.ownerId,
  "private-dns-name": column("privateDnsName"),
  "private-ip-address": column("privateIp"),
  reason: column("transitionReason"),
  "reservation-id": column("reservationId"),
  "root-device-name": column("rootDevice"),
  "root-device-type": (it) => it.RootDeviceType,
  "source-dest-check": (it) => it.SourceDestCheck,
  "state-reason-code": (it) => it.StateReason?.Code,
  "state-reason-message": (it) => it.StateReason?.Message,
  "subnet-id": column("subnetId"),
  tenancy: (it) => it.Placement?.Tenancy,
  "virtualization-type": (it) => it.VirtualizationType,
  "vpc-id": column("vpcId"),
};
