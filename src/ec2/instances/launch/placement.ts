import type { InstanceNetworkInterfaceSpecification, RunInstancesRequest } from "@aws-sdk/client-ec2";
import { AwsError, invalidCombination, invalidValue, NotModelled } from "../../../cloud/aws-error.ts";
import { type InstanceType, isOffered } from "../../../cloud/catalogue/instance-types.ts";
import type { Zone } from "../../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../../cloud/cloud.ts";
import { typeNotOffered } from "../../../cloud/instances/errors.ts";
import type { Launch, LaunchInterface } from "../../../cloud/instances/launch.ts";
import { roomFor } from "../../../cloud/limits/capacity.ts";
import {
  addressesAndCount,
  negativeAddressCount,
  networkInterfaceKind,
  severalPrimaryAddresses,
} from "../../../cloud/networks/errors.ts";
import type { Subnet } from "../../../cloud/networks/subnets.ts";
import { required, wellFormed } from "../../action.ts";
import { requestedZone } from "../../zones/requested-zone.ts";

type Placement = Pick<Launch, "zone" | "interfaces" | "wantsPublicIp">;

/** Where a launch goes: its zone, and its network interfaces with their subnets. */
export function launchPlacement(cloud: Cloud, request: RunInstancesRequest, type: InstanceType): Placement {
  const tenancy = request.Placement?.Tenancy;
  if (tenancy && tenancy !== "default") throw new NotModelled(`the tenancy ${tenancy}`);
  const asked = requestedZone(cloud, request.Placement, (zone) => invalidValue(`Invalid availability zone: [${zone}]`));
  const specs = interfaceSpecs(request);
  const [first] = specs;
  if (first?.DeviceIndex !== 0)
    throw invalidValue("When specifying network interfaces, you must include a device at index 0.");
  if (specs.length > 1 && specs.some((spec) => spec.AssociatePublicIpAddress)) {
    throw invalidCombination(
      "The associatePublicIPAddress parameter cannot be specified when launching with multiple network interfaces.",
    );
  }

  const named = namedSubnet(cloud, first);
  if (named && asked && named.zone !== asked.name) {
    throw invalidValue(
      `Value (${asked.name}) for parameter availabilityZone is invalid. Subnet '${named.id}' is in the availability zone ${named.zone}`,
    );
  }
  const zone = zoneFor(cloud, type, named?.zone ?? asked?.name);
  const primary = named ?? defaultSubnet(cloud, zone);
  const interfaces = specs.map((spec) => {
    const subnet = namedSubnet(cloud, spec) ?? primary;
    const byName = request.SecurityGroups?.map((name) => cloud.securityGroups.named(subnet.vpcId, name)) ?? [];
    return {
      subnet,
      existingId: spec.NetworkInterfaceId,
      ...addressesOf(spec),
      description: spec.Description,
      groups: [...cloud.securityGroups.getAll(spec.Groups ?? []), ...byName],
      deviceIndex: spec.DeviceIndex ?? 0,
      deleteOnTermination: spec.DeleteOnTermination ?? !spec.NetworkInterfaceId,
    };
  });
  return {
    zone,
    interfaces,
    wantsPublicIp:
      first.AssociatePublicIpAddress ?? (primary.mapPublicIp && specs.length === 1 && !first.NetworkInterfaceId),
  };
}

function namedSubnet(cloud: Cloud, spec: InstanceNetworkInterfaceSpecification): Subnet | undefined {
  if (spec.NetworkCardIndex) throw new NotModelled("network cards beyond the first");
  if (spec.InterfaceType && spec.InterfaceType !== "interface") {
    throw new NotModelled(`network interfaces of type ${spec.InterfaceType}`);
  }
  if (spec.Ipv6AddressCount) throw new NotModelled("IPv6 addresses");
  if (!spec.NetworkInterfaceId) return spec.SubnetId ? cloud.subnets.get(spec.SubnetId) : undefined;
  const { SubnetId, Groups, PrivateIpAddress, PrivateIpAddresses, SecondaryPrivateIpAddressCount: count } = spec;
  if (SubnetId || Groups || PrivateIpAddress || PrivateIpAddresses || count || spec.AssociatePublicIpAddress) {
    throw invalidCombination(
      "A network interface may not specify both a network interface ID and a subnet, groups or addresses",
    );
  }
  if (spec.DeleteOnTermination) {
    throw invalidCombination(
      "A network interface may not specify a network interface ID and delete on termination as true",
    );
  }
  const { subnetId } = cloud.networkInterfaces.get(wellFormed(networkInterfaceKind, spec.NetworkInterfaceId));
  return cloud.subnets.known(subnetId);
}

function addressesOf(spec: InstanceNetworkInterfaceSpecification): Pick<LaunchInterface, "privateIp" | "secondaries"> {
  const { PrivateIpAddresses: listed = [], SecondaryPrivateIpAddressCount: count = 0 } = spec;
  const marked = (primary: boolean) =>
    listed.filter((it) => !!it.Primary === primary).map((it) => required(it.PrivateIpAddress, "privateIpAddress"));
  const [privateIp, another] = new Set([...marked(true), ...(spec.PrivateIpAddress ? [spec.PrivateIpAddress] : [])]);
  const addresses = marked(false);
  if (another) throw severalPrimaryAddresses();
  if (count < 0) throw negativeAddressCount(count);
  if (count > 0 && addresses.length > 0) throw addressesAndCount();
  return { privateIp, secondaries: count + addresses.length > 0 ? { addresses, count } : undefined };
}

/** The request's interfaces by device index, or the one that its instance-level parameters describe. */
function interfaceSpecs(request: RunInstancesRequest): InstanceNetworkInterfaceSpecification[] {
  const { NetworkInterfaces: specs = [], SubnetId, PrivateIpAddress, SecurityGroupIds, SecurityGroups } = request;
  if (specs.length === 0) {
    if (SubnetId && SecurityGroups?.length)
      throw invalidCombination("The parameter groupName cannot be used with the parameter subnet");
    return [{ DeviceIndex: 0, SubnetId, PrivateIpAddress, Groups: SecurityGroupIds }];
  }
  const both = (what: string) =>
    invalidCombination(`Network interfaces and an instance-level ${what} may not be specified on the same request`);
  if (SubnetId) throw both("subnet ID");
  if (PrivateIpAddress) throw both("private IP address");
  if (SecurityGroupIds?.length || SecurityGroups?.length) throw both("security groups");
  if (specs.some((spec) => spec.DeviceIndex === undefined))
    throw invalidValue("Each network interface requires a device index.");
  return specs.toSorted((a, b) => (a.DeviceIndex ?? 0) - (b.DeviceIndex ?? 0));
}

function zoneFor(cloud: Cloud, type: InstanceType, name: string | undefined): Zone {
  const offering = cloud.region.zones.filter((zone) => isOffered(type.name, zone));
  const isSound = (it: Zone) => roomFor(cloud, it.name, type.name) > 0 && !cloud.outages.of(it.name);
  const zone = name === undefined ? (offering.find(isSound) ?? offering[0]) : offering.find((it) => it.name === name);
  if (!zone)
    throw typeNotOffered(
      type.name,
      name ?? "",
      offering.map((it) => it.name),
    );
  return zone;
}

function defaultSubnet(cloud: Cloud, zone: Zone): Subnet {
  const [subnet] = cloud.subnets.inZone(zone.name);
  if (!subnet?.isDefault)
    throw new AwsError("InvalidInput", `No default subnet for availability zone: '${zone.name}'.`);
  return subnet;
}
