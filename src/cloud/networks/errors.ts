import { AwsError, invalidValue } from "../aws-error.ts";
import { invalidId, type ResourceKind } from "../resource-kind.ts";

export const vpcKind: ResourceKind = {
  type: "vpc",
  prefix: "vpc",
  malformed: (id) => vpcKind.notFound([id]),
  notFound: (ids) => new AwsError("InvalidVpcID.NotFound", `The vpc ID '${ids.at(-1)}' does not exist`),
};

export const subnetKind: ResourceKind = {
  type: "subnet",
  prefix: "subnet",
  malformed: (id) => subnetKind.notFound([id]),
  notFound: (ids) => new AwsError("InvalidSubnetID.NotFound", `The subnet ID '${ids.at(-1)}' does not exist`),
};

export const securityGroupKind: ResourceKind = {
  type: "security-group",
  prefix: "sg",
  malformed: (id) => invalidId("InvalidGroupId.Malformed", "sg", id),
  notFound: (ids) => new AwsError("InvalidGroup.NotFound", `The security group '${ids[0]}' does not exist`),
};

export const networkInterfaceKind: ResourceKind = {
  type: "network-interface",
  prefix: "eni",
  malformed: (id) => invalidId("InvalidNetworkInterfaceId.Malformed", "eni", id),
  notFound: (ids) =>
    new AwsError("InvalidNetworkInterfaceID.NotFound", `The networkInterface ID '${ids[0]}' does not exist`),
};

export const groupNameNotFound = (name: string, vpcId: string) =>
  new AwsError("InvalidGroup.NotFound", `The security group '${name}' does not exist in VPC '${vpcId}'`);

export const groupInOtherVpc = (groupId: string, subnetId: string) =>
  new AwsError("InvalidParameter", `Security group ${groupId} and subnet ${subnetId} belong to different networks.`);

export const noFreeAddress = () =>
  new AwsError(
    "InsufficientFreeAddressesInSubnet",
    "The specified subnet does not have enough free addresses to satisfy the request.",
  );

export const addressInUse = (address: string) =>
  new AwsError("InvalidIPAddress.InUse", `Address ${address} is in use.`);

export const addressOutsideSubnet = (address: string) =>
  invalidValue(`Address ${address} does not fall within the subnet's address range`);

export const addressReserved = (address: string) =>
  invalidValue(`Address ${address} is in subnet's reserved address range`);

export const tooManyInterfaces = (count: number, type: string) =>
  new AwsError("AttachmentLimitExceeded", `Interface count ${count} exceeds the limit for ${type}`);

export const deviceIndexInUse = (instanceId: string, index: number) =>
  invalidValue(`Instance '${instanceId}' already has an interface attached at device index '${index}'.`);

export const interfaceInOtherZone = () =>
  new AwsError(
    "InvalidParameterCombination",
    "You may not attach a network interface to an instance if they are not in the same availability zone",
  );
