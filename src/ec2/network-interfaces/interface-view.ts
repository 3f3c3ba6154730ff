import type { InstanceNetworkInterface, NetworkInterface as SdkInterface } from "@aws-sdk/client-ec2";
import { findZone } from "../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { privateDnsName, publicDnsName } from "../../cloud/networks/addresses.ts";
import type { NetworkInterface } from "../../cloud/networks/network-interfaces.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { wholeSecond } from "../timestamps.ts";

/** An interface as its instance lists it. `instanceIp` is that instance's public address. */
export function instanceInterfaceView(it: NetworkInterface, instanceIp: string | undefined, cloud: Cloud) {
  const publicIp = it.deviceIndex === 0 ? instanceIp : undefined;
  const association = publicIp
    ? { IpOwnerId: "amazon", PublicIp: publicIp, PublicDnsName: publicDnsName(publicIp, it.region) }
    : undefined;
  return {
    NetworkInterfaceId: it.id,
    SubnetId: it.subnetId,
    VpcId: it.vpcId,
    Description: it.description,
    OwnerId: cloud.accountId,
    Status: it.instanceId ? "in-use" : "available",
    MacAddress: it.macAddress,
    PrivateIpAddress: it.privateIp,
    PrivateDnsName: privateDnsName(it.privateIp, it.region),
    SourceDestCheck: it.sourceDestCheck,
    Groups: it.groupIds.map((id) => ({ GroupId: id, GroupName: cloud.securityGroups.known(id).name })),
    Attachment: it.attachmentState && {
      AttachmentId: it.attachmentId,
      DeviceIndex: it.deviceIndex,
      Status: it.attachmentState,
      AttachTime: wholeSecond(it.attachTime ?? 0),
      DeleteOnTermination: it.deleteOnTermination,
      NetworkCardIndex: 0,
    },
    Association: association,
    PrivateIpAddresses: [it.privateIp, ...it.secondaryIps].map((address, i) => ({
      PrivateIpAddress: address,
      PrivateDnsName: privateDnsName(address, it.region),
      Primary: i === 0,
      Association: i === 0 ? association : undefined,
    })),
    Ipv6Addresses: [],
    InterfaceType: "interface" as const,
    Operator: { Managed: false },
  } satisfies InstanceNetworkInterface;
}

export function interfaceView(it: NetworkInterface, cloud: Cloud): SdkInterface {
  const view = instanceInterfaceView(it, it.instanceId && cloud.instances.known(it.instanceId).publicIp, cloud);
  return {
    ...view,
    Attachment: view.Attachment && { ...view.Attachment, InstanceId: it.instanceId, InstanceOwnerId: cloud.accountId },
    AvailabilityZone: it.zone,
    AvailabilityZoneId: findZone(it.zone)?.id,
    RequesterManaged: false,
    TagSet: describeTagsOf(cloud, it.id) ?? [],
  };
}
