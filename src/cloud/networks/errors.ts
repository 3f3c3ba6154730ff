import { AwsError, invalidCombination, invalidParameter, invalidValue } from "../aws-error.ts";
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

export const routeTableKind: ResourceKind = {
  type: "route-table",
  prefix: "rtb",
  malformed: (id) => invalidId("InvalidRouteTableId.Malformed", "rtb", id),
  notFound: (ids) => new AwsError("InvalidRouteTableID.NotFound", `The routeTable ID '${ids[0]}' does not exist`),
};

export const ruleKind: ResourceKind = {
  type: "security-group-rule",
  prefix: "sgr",
  malformed: (id) => invalidId("InvalidSecurityGroupRuleId.Malformed", "sgr", id),
  notFound: (ids) =>
    new AwsError("InvalidSecurityGroupRuleId.NotFound", `The security group rule ID '${ids[0]}' does not exist`),
};

export const networkAclKind: ResourceKind = {
  type: "network-acl",
  prefix: "acl",
  malformed: (id) => invalidId("InvalidNetworkAclId.Malformed", "acl", id),
  notFound: (ids) => new AwsError("InvalidNetworkAclID.NotFound", `The networkAcl ID '${ids[0]}' does not exist`),
};

export const internetGatewayKind: ResourceKind = {
  type: "internet-gateway",
  prefix: "igw",
  malformed: (id) => invalidId("InvalidInternetGatewayId.Malformed", "igw", id),
  notFound: (ids) =>
    new AwsError("InvalidInternetGatewayID.NotFound", `The internetGateway ID '${ids[0]}' does not exist`),
};

export const hasDependencies = (noun: string, id: string) =>
  new AwsError("DependencyViolation", `The ${noun} '${id}' has dependencies and cannot be deleted.`);

export const outOfRange = (noun: "Vpc" | "Subnet", cidr: string) =>
  new AwsError(`Invalid${noun}.Range`, `The CIDR '${cidr}' is invalid.`);

export const subnetConflict = (cidr: string) =>
  new AwsError("InvalidSubnet.Conflict", `The CIDR '${cidr}' conflicts with another subnet`);

export const noDefaultVpc = () => new AwsError("VPCIdNotSpecified", "No default VPC for this user");

export const groupExists = (name: string, vpcId: string) =>
  new AwsError("InvalidGroup.Duplicate", `The security group '${name}' already exists for VPC '${vpcId}'`);

export const groupInUse = (id: string) => new AwsError("DependencyViolation", `resource ${id} has a dependent object`);

export const defaultGroupStays = (id: string) =>
  new AwsError("CannotDelete", `the specified group: "${id}" name: "default" cannot be deleted by a user`);

export const peerInOtherVpc = () =>
  new AwsError("InvalidGroup.NotFound", "You have specified two resources that belong to different networks.");

export const ruleExists = (rule: string) =>
  new AwsError("InvalidPermission.Duplicate", `the specified rule "${rule}" already exists`);

export const ruleNotFound = () =>
  new AwsError("InvalidPermission.NotFound", "The specified rule does not exist in this security group.");

export const tooManyRules = () =>
  new AwsError(
    "RulesPerSecurityGroupLimitExceeded",
    "The maximum number of rules per security group has been reached.",
  );

export const gatewayAlreadyAttached = (id: string, vpcId: string) =>
  new AwsError("Resource.AlreadyAssociated", `resource ${id} is already attached to network ${vpcId}`);

export const vpcHasGateway = (vpcId: string) =>
  invalidValue(`Network ${vpcId} already has an internet gateway attached`);

export const gatewayNotAttached = (id: string, vpcId: string) =>
  new AwsError("Gateway.NotAttached", `resource ${id} is not attached to network ${vpcId}`);

export const publicAddressesMapped = (vpcId: string) =>
  new AwsError(
    "DependencyViolation",
    `Network ${vpcId} has some mapped public address(es). Please unmap those public address(es) before detaching the gateway.`,
  );

export const gatewayNotFound = (id: string) =>
  new AwsError("InvalidGatewayID.NotFound", `The gateway ID '${id}' does not exist`);

export const inOtherNetwork = (tableId: string, other: string) =>
  invalidValue(`route table ${tableId} and ${other} belong to different networks`);

export const subnetAlreadyAssociated = (tableId: string) =>
  new AwsError(
    "Resource.AlreadyAssociated",
    `the specified association for route table ${tableId} conflicts with an existing association`,
  );

export const associationNotFound = (id: string) =>
  new AwsError("InvalidAssociationID.NotFound", `The association ID '${id}' does not exist`);

export const mainAssociationStays = (id: string) =>
  invalidValue(`cannot disassociate the main route table association ${id}`);

export const noRouteToReplace = (destination: string) =>
  invalidValue(`There is no route defined for '${destination}' in the route table. Use CreateRoute instead.`);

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

export const interfaceAlreadyAttached = (id: string) =>
  new AwsError("InvalidNetworkInterface.InUse", `Interface: [${id}] in use.`);

export const interfaceInUse = (id: string) => invalidValue(`Network interface '${id}' is currently in use.`);

export const interfaceAttachmentNotFound = (id: string) =>
  new AwsError("InvalidAttachmentID.NotFound", `Interface attachment '${id}' does not exist.`);

export const primaryInterfaceStays = () =>
  new AwsError(
    "OperationNotPermitted",
    "The network interface at device index 0 and networkCard index 0 cannot be detached.",
  );

export const tokenMismatch = () =>
  new AwsError("IdempotentParameterMismatch", "The client token has already been used with different parameters.");

export const tooManyAddresses = () =>
  new AwsError("PrivateIpAddressLimitExceeded", "Number of private addresses will exceed limit.");

export const addressesNotAssigned = (id: string) =>
  invalidValue(`Some of the specified addresses are not assigned to interface ${id}`);

export const severalInterfaces = (instanceId: string) =>
  new AwsError(
    "InvalidInstanceID",
    `There are multiple interfaces attached to instance '${instanceId}'. Please specify an interface ID for the operation instead.`,
  );

export const routeExists = (destination: string) =>
  new AwsError("RouteAlreadyExists", `The route identified by ${destination} already exists.`);

export const routeNotFound = (destination: string, tableId: string) =>
  new AwsError(
    "InvalidRoute.NotFound",
    `no route with destination-cidr-block ${destination} in route table ${tableId}`,
  );

export const localRoute = (destination: string, tableId: string) =>
  invalidValue(`cannot remove local route ${destination} in route table ${tableId}`);

export const routeWithinVpc = () => invalidValue("Route destination doesn't match any subnet CIDR blocks.");

export const tooManyRoutes = () => new AwsError("RouteLimitExceeded", "The maximum number of routes has been reached.");

export const severalPrimaryAddresses = () =>
  invalidCombination("Only one primary private IP address can be specified.");

export const addressesAndCount = () =>
  invalidCombination("Specify either secondary private IP addresses or a count of them, but not both.");

export const negativeAddressCount = (count: number) =>
  invalidParameter("secondaryPrivateIpAddressCount", count, "Value must be a positive integer.");
