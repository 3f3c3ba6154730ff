import type { Instance, InstanceNetworkInterface } from "@aws-sdk/client-ec2";
import { column, type Filters, related, tagFilters } from "../listing/filters.ts";

/** An instance with what its reservation says of it. */
export type ListedInstance = Instance & { reservationId: string; ownerId: string };

const mapping = related("attachments", "instanceId");
const networkInterface = related("network_interfaces", "instanceId");
const interfaceTag = related(
  "(SELECT instanceId, key, value FROM network_interfaces JOIN tags ON resourceId = id)",
  "instanceId",
);

const ofInterfaces =
  <Value>(pick: (it: InstanceNetworkInterface) => Value | Value[]) =>
  ({ NetworkInterfaces }: Instance) =>
    NetworkInterfaces?.flatMap(pick);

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
  "capacity-reservation-specification.capacity-reservation-preference": (it) =>
    it.CapacityReservationSpecification?.CapacityReservationPreference,
  "client-token": column("clientToken"),
  "dns-name": (it) => it.PublicDnsName,
  "ebs-optimized": (it) => it.EbsOptimized,
  "ena-support": (it) => it.EnaSupport,
  "enclave-options.enabled": (it) => it.EnclaveOptions?.Enabled,
  "hibernation-options.configured": (it) => it.HibernationOptions?.Configured,
  hypervisor: (it) => it.Hypervisor,
  "iam-instance-profile.arn": (it) => it.IamInstanceProfile?.Arn,
  "iam-instance-profile.id": (it) => it.IamInstanceProfile?.Id,
  "image-id": column("imageId"),
  "instance-id": column("id"),
  "instance-lifecycle": (it) => it.InstanceLifecycle,
  "instance-state-code": (it) => it.State?.Code,
  "instance-state-name": column("state"),
  "instance-type": column("type"),
  "instance.group-id": (it) => it.SecurityGroups?.map((group) => group.GroupId),
  "instance.group-name": (it) => it.SecurityGroups?.map((group) => group.GroupName),
  "ip-address": column("publicIp"),
  "key-name": (it) => it.KeyName,
  "launch-index": column("launchIndex"),
  "launch-time": (it) => it.LaunchTime,
  "maintenance-options.auto-recovery": (it) => it.MaintenanceOptions?.AutoRecovery,
  "metadata-options.http-endpoint": (it) => it.MetadataOptions?.HttpEndpoint,
  "metadata-options.http-protocol-ipv6": (it) => it.MetadataOptions?.HttpProtocolIpv6,
  "metadata-options.http-put-response-hop-limit": (it) => it.MetadataOptions?.HttpPutResponseHopLimit,
  "metadata-options.http-tokens": (it) => it.MetadataOptions?.HttpTokens,
  "metadata-options.instance-metadata-tags": (it) => it.MetadataOptions?.InstanceMetadataTags,
  "metadata-options.state": (it) => it.MetadataOptions?.State,
  "monitoring-state": (it) => it.Monitoring?.State,
  "network-interface.addresses.association.ip-owner-id": ofInterfaces((it) =>
    it.PrivateIpAddresses?.map((address) => address.Association?.IpOwnerId),
  ),
  "network-interface.addresses.association.public-dns-name": ofInterfaces((it) =>
    it.PrivateIpAddresses?.map((address) => address.Association?.PublicDnsName),
  ),
  "network-interface.addresses.association.public-ip": ofInterfaces((it) =>
    it.PrivateIpAddresses?.map((address) => address.Association?.PublicIp),
  ),
  "network-interface.addresses.primary": ofInterfaces((it) => it.PrivateIpAddresses?.map((address) => address.Primary)),
  "network-interface.addresses.private-dns-name": ofInterfaces((it) =>
    it.PrivateIpAddresses?.map((address) => address.PrivateDnsName),
  ),
  "network-interface.addresses.private-ip-address": (it) =>
    it.NetworkInterfaces?.flatMap((each) => each.PrivateIpAddresses?.map((address) => address.PrivateIpAddress)),
  "network-interface.association.ip-owner-id": ofInterfaces((it) => it.Association?.IpOwnerId),
  "network-interface.association.public-dns-name": ofInterfaces((it) => it.Association?.PublicDnsName),
  "network-interface.association.public-ip": ofInterfaces((it) => it.Association?.PublicIp),
  "network-interface.attachment.attach-time": ofInterfaces((it) => it.Attachment?.AttachTime),
  "network-interface.attachment.attachment-id": ofInterfaces((it) => it.Attachment?.AttachmentId),
  "network-interface.attachment.delete-on-termination": ofInterfaces((it) => it.Attachment?.DeleteOnTermination),
  "network-interface.attachment.device-index": ofInterfaces((it) => it.Attachment?.DeviceIndex),
  "network-interface.attachment.instance-id": (it) => it.NetworkInterfaces?.map(() => it.InstanceId),
  "network-interface.attachment.instance-owner-id": (it) => it.NetworkInterfaces?.map(() => it.ownerId),
  "network-interface.attachment.network-card-index": ofInterfaces((it) => it.Attachment?.NetworkCardIndex),
  "network-interface.attachment.status": ofInterfaces((it) => it.Attachment?.Status),
  "network-interface.availability-zone": networkInterface("zone"),
  "network-interface.description": ofInterfaces((it) => it.Description),
  "network-interface.group-id": ofInterfaces((it) => it.Groups?.map((group) => group.GroupId)),
  "network-interface.group-name": ofInterfaces((it) => it.Groups?.map((group) => group.GroupName)),
  "network-interface.mac-address": networkInterface("macAddress"),
  "network-interface.network-interface-id": networkInterface("id"),
  "network-interface.operator.managed": ofInterfaces((it) => it.Operator?.Managed),
  "network-interface.owner-id": ofInterfaces((it) => it.OwnerId),
  "network-interface.private-dns-name": ofInterfaces((it) => it.PrivateDnsName),
  "network-interface.private-ip-address": ofInterfaces((it) => it.PrivateIpAddress),
  "network-interface.public-dns-name": ofInterfaces((it) => it.Association?.PublicDnsName),
  "network-interface.source-dest-check": ofInterfaces((it) => it.SourceDestCheck),
  "network-interface.status": ofInterfaces((it) => it.Status),
  "network-interface.subnet-id": networkInterface("subnetId"),
  "network-interface.tag-key": interfaceTag("key"),
  "network-interface.tag-value": interfaceTag("value"),
  "network-interface.vpc-id": networkInterface("vpcId"),
  "operator.managed": (it) => it.Operator?.Managed,
  "owner-id": (it) => it.ownerId,
  "placement-group-name": (it) => it.Placement?.GroupName,
  platform: (it) => it.Platform,
  "platform-details": (it) => it.PlatformDetails,
  "private-dns-name": column("privateDnsName"),
  "private-dns-name-options.enable-resource-name-dns-a-record": (it) =>
    it.PrivateDnsNameOptions?.EnableResourceNameDnsARecord,
  "private-dns-name-options.enable-resource-name-dns-aaaa-record": (it) =>
    it.PrivateDnsNameOptions?.EnableResourceNameDnsAAAARecord,
  "private-dns-name-options.hostname-type": (it) => it.PrivateDnsNameOptions?.HostnameType,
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
  "usage-operation": (it) => it.UsageOperation,
  "virtualization-type": (it) => it.VirtualizationType,
  "vpc-id": column("vpcId"),
};
