import { generateKeyPairSync } from "node:crypto";
import { expect } from "vitest";
import { parseStringPromise } from "xml2js";
import { actions } from "../../src/ec2/actions.ts";
import { shapesOf } from "../../src/protocol/model.ts";
import { test } from "../support/fixtures.ts";

const TEXT = `<a href="x">'é漢😀' & ]]>`;

function leavesOf(value): string[] {
  if (value instanceof Date) return [value.toISOString()];
  if (typeof value === "object") return Object.values(value ?? {}).flatMap(leavesOf);
  return value === undefined || value === "" ? [] : [String(value)];
}

/** Calls actions by name. In each answer, the SDK must decode every value that xml2js finds, and no other. */
function checkedCalls(cloud, called) {
  let xml = "";
  const ec2 = cloud.client({
    requestHandler: {
      async handle({ headers: { host, "content-length": _, ...headers }, body }) {
        const response = await fetch(cloud.url, { method: "POST", headers, body });
        xml = await response.text();
        return { response: { statusCode: response.status, headers: {}, body: Buffer.from(xml) } };
      },
    },
  });
  return async (action, request = {}) => {
    const { $metadata, ...answer } = await ec2[action[0].toLowerCase() + action.slice(1)](request);
    const { requestId, ...members } = await parseStringPromise(xml, { explicitRoot: false, ignoreAttrs: true });
    expect(requestId).toHaveLength(1);
    if (shapesOf(action).output) expect(leavesOf(answer).sort(), action).toEqual(leavesOf(members).sort());
    else expect(members, action).toEqual({ return: ["true"] });
    if (action.startsWith("Describe")) expect(leavesOf(answer), `${action} has something to show`).not.toEqual([]);
    called.add(action);
    await cloud.settle();
    return answer;
  };
}

const tagged = (ResourceType) => ({ TagSpecifications: [{ ResourceType, Tags: [{ Key: "Name", Value: TEXT }] }] });

async function tourNetworks(call, { zone }) {
  const { VpcId } = (await call("CreateVpc", { CidrBlock: "10.0.0.0/16", ...tagged("vpc") })).Vpc;
  await call("ModifyVpcAttribute", { VpcId, EnableDnsHostnames: { Value: true } });
  await call("DescribeVpcAttribute", { VpcId, Attribute: "enableDnsHostnames" });
  const { SubnetId } = (
    await call("CreateSubnet", { VpcId, CidrBlock: "10.0.0.0/24", AvailabilityZone: zone, ...tagged("subnet") })
  ).Subnet;
  await call("ModifySubnetAttribute", { SubnetId, MapPublicIpOnLaunch: { Value: true } });
  const { InternetGatewayId } = (await call("CreateInternetGateway", tagged("internet-gateway"))).InternetGateway;
  await call("AttachInternetGateway", { InternetGatewayId, VpcId });
  const { RouteTableId } = (await call("CreateRouteTable", { VpcId, ...tagged("route-table") })).RouteTable;
  const route = { RouteTableId, DestinationCidrBlock: "0.0.0.0/0" };
  await call("CreateRoute", { ...route, GatewayId: InternetGatewayId });
  await call("ReplaceRoute", { ...route, GatewayId: InternetGatewayId });
  const { AssociationId } = await call("AssociateRouteTable", { RouteTableId, SubnetId });

  const { GroupId } = await call("CreateSecurityGroup", {
    VpcId,
    GroupName: "web",
    Description: "web",
    ...tagged("security-group"),
  });
  const rule = { IpProtocol: "tcp", FromPort: 80, ToPort: 80 };
  const permission = {
    GroupId,
    IpPermissions: [{ ...rule, IpRanges: [{ CidrIp: "10.0.0.0/8", Description: "http" }] }],
  };
  const { SecurityGroupRules } = await call("AuthorizeSecurityGroupIngress", permission);
  await call("AuthorizeSecurityGroupEgress", permission);
  await call("UpdateSecurityGroupRuleDescriptionsIngress", permission);
  await call("UpdateSecurityGroupRuleDescriptionsEgress", permission);
  const { SecurityGroupRuleId } = SecurityGroupRules[0];
  await call("ModifySecurityGroupRules", {
    GroupId,
    SecurityGroupRules: [{ SecurityGroupRuleId, SecurityGroupRule: { ...rule, CidrIpv4: "10.0.0.0/8" } }],
  });
  for (const kind of [
    "Vpcs",
    "Subnets",
    "InternetGateways",
    "RouteTables",
    "NetworkAcls",
    "SecurityGroups",
    "SecurityGroupRules",
  ]) {
    await call(`Describe${kind}`);
  }

  await call("RevokeSecurityGroupIngress", permission);
  await call("RevokeSecurityGroupEgress", permission);
  await call("DeleteSecurityGroup", { GroupId });
  await call("DisassociateRouteTable", { AssociationId });
  await call("DeleteRoute", route);
  await call("DeleteRouteTable", { RouteTableId });
  await call("DetachInternetGateway", { InternetGatewayId, VpcId });
  await call("DeleteInternetGateway", { InternetGatewayId });
  await call("DeleteSubnet", { SubnetId });
  await call("DeleteVpc", { VpcId });
}

async function tourInstances(call, cloud) {
  await call("CreateKeyPair", { KeyName: "made", KeyType: "ed25519", ...tagged("key-pair") });
  const { x } = generateKeyPairSync("ed25519").publicKey.export({ format: "jwk" });
  const blob = Buffer.concat([Buffer.from("\0\0\0\x0bssh-ed25519\0\0\0\x20"), Buffer.from(x, "base64url")]);
  await call("ImportKeyPair", {
    KeyName: "brought",
    PublicKeyMaterial: Buffer.from(`ssh-ed25519 ${blob.toString("base64")}`),
  });
  const LaunchTemplateData = {
    ImageId: await cloud.image(),
    InstanceType: "t3.small",
    KeyName: "made",
    ...tagged("instance"),
  };
  const template = { LaunchTemplateName: "node" };
  await call("CreateLaunchTemplate", { ...template, LaunchTemplateData, ...tagged("launch-template") });
  await call("CreateLaunchTemplateVersion", { ...template, LaunchTemplateData, VersionDescription: TEXT });
  await call("ModifyLaunchTemplate", { ...template, DefaultVersion: "2" });
  await call("DescribeLaunchTemplateVersions", template);

  const launch = { LaunchTemplate: template, MinCount: 1, MaxCount: 1, IamInstanceProfile: { Name: "node" } };
  const { InstanceId, SubnetId } = (await call("RunInstances", launch)).Instances[0];
  const InstanceIds = [InstanceId];
  await call("ModifyInstanceAttribute", { InstanceId, SourceDestCheck: { Value: false } });
  await call("DescribeInstanceAttribute", { InstanceId, Attribute: "blockDeviceMapping" });
  await call("ModifyInstanceMetadataOptions", { InstanceId, HttpTokens: "required" });
  await call("ModifyInstanceCreditSpecification", {
    InstanceCreditSpecifications: [{ InstanceId, CpuCredits: "standard" }],
  });
  await call("DescribeInstanceCreditSpecifications", { InstanceIds });

  const { NetworkInterfaceId } = (await call("CreateNetworkInterface", { SubnetId, Description: TEXT }))
    .NetworkInterface;
  const { AttachmentId } = await call("AttachNetworkInterface", { NetworkInterfaceId, InstanceId, DeviceIndex: 1 });
  await call("ModifyNetworkInterfaceAttribute", { NetworkInterfaceId, Description: { Value: "second" } });
  const assigned = await call("AssignPrivateIpAddresses", { NetworkInterfaceId, SecondaryPrivateIpAddressCount: 1 });

  const { ImageId } = await call("CreateImage", { InstanceId, Name: "copy", Description: TEXT, ...tagged("image") });
  const { Images } = await call("DescribeImages", { ImageIds: [ImageId] });
  const { RootDeviceName, BlockDeviceMappings } = Images[0];
  const Ebs = { SnapshotId: BlockDeviceMappings[0].Ebs.SnapshotId };
  await call("RegisterImage", {
    Name: "again",
    RootDeviceName,
    VirtualizationType: "hvm",
    BlockDeviceMappings: [{ DeviceName: RootDeviceName, Ebs }],
  });
  await call("DescribeImageAttribute", { ImageId, Attribute: "description" });
  await call("CreateSnapshots", { InstanceSpecification: { InstanceId }, ...tagged("snapshot") });
  await cloud.node("p4d.24xlarge");
  for (const kind of [
    "Instances",
    "InstanceStatus",
    "InstanceTopology",
    "NetworkInterfaces",
    "KeyPairs",
    "LaunchTemplates",
    "Tags",
  ]) {
    await call(`Describe${kind}`);
  }

  await call("DeregisterImage", { ImageId });
  await call("UnassignPrivateIpAddresses", {
    NetworkInterfaceId,
    PrivateIpAddresses: [assigned.AssignedPrivateIpAddresses[0].PrivateIpAddress],
  });
  await call("DetachNetworkInterface", { AttachmentId });
  await call("DeleteNetworkInterface", { NetworkInterfaceId });
  for (const verb of ["Monitor", "Unmonitor", "Reboot", "Stop", "Start", "Terminate"])
    await call(`${verb}Instances`, { InstanceIds });
  await call("DeleteLaunchTemplateVersions", { ...template, Versions: ["1"] });
  await call("DeleteLaunchTemplate", template);
  await call("DeleteKeyPair", { KeyName: "made" });
}

async function tourStorage(call, cloud) {
  await call("EnableEbsEncryptionByDefault");
  await call("ModifyEbsDefaultKmsKeyId", { KmsKeyId: "alias/mine" });
  const { VolumeId } = await call("CreateVolume", {
    AvailabilityZone: cloud.zone,
    Size: 1,
    VolumeType: "gp3",
    ...tagged("volume"),
  });
  await call("AttachVolume", { VolumeId, InstanceId: await cloud.node(), Device: "/dev/sdf" });
  await call("ModifyVolume", { VolumeId, Size: 2 });
  await call("CopyVolumes", { SourceVolumeId: VolumeId });
  await call("ModifyVolumeAttribute", { VolumeId, AutoEnableIO: { Value: false } });
  await call("DescribeVolumeAttribute", { VolumeId, Attribute: "autoEnableIO" });
  await cloud.admin.event({ type: "impair-volume", volume: VolumeId });

  const { SnapshotId } = await call("CreateSnapshot", { VolumeId, Description: TEXT, ...tagged("snapshot") });
  await call("CopySnapshot", { SourceSnapshotId: SnapshotId, SourceRegion: "us-east-1", ...tagged("snapshot") });
  const sharing = { SnapshotId, Attribute: "createVolumePermission" };
  await call("ModifySnapshotAttribute", { ...sharing, OperationType: "add", UserIds: ["111122223333"] });
  await call("DescribeSnapshotAttribute", sharing);
  await call("LockSnapshot", { SnapshotId, LockMode: "governance", LockDuration: 1 });
  const fastRestore = { SourceSnapshotIds: [SnapshotId], AvailabilityZones: [cloud.zone] };
  await call("EnableFastSnapshotRestores", fastRestore);
  for (const kind of [
    "Volumes",
    "VolumeStatus",
    "VolumesModifications",
    "Snapshots",
    "LockedSnapshots",
    "FastSnapshotRestores",
  ]) {
    await call(`Describe${kind}`);
  }

  await call("DisableFastSnapshotRestores", fastRestore);
  await call("UnlockSnapshot", { SnapshotId });
  await call("ResetSnapshotAttribute", sharing);
  await call("DeleteSnapshot", { SnapshotId });
  for (const action of ["CreateTags", "DeleteTags"])
    await call(action, { Resources: [VolumeId], Tags: [{ Key: TEXT }] });
  for (const action of ["EnableVolumeIO", "DetachVolume", "DeleteVolume"]) await call(action, { VolumeId });
  for (const action of [
    "GetEbsDefaultKmsKeyId",
    "ResetEbsDefaultKmsKeyId",
    "GetEbsEncryptionByDefault",
    "DisableEbsEncryptionByDefault",
  ]) {
    await call(action);
  }
}

test("every member of a real answer of every action decodes in the SDK, and its XML parses in xml2js", async ({
  cloud,
}) => {
  const called = new Set();
  const call = checkedCalls(cloud, called);
  for (const tour of [tourNetworks, tourInstances, tourStorage]) await tour(call, cloud);
  for (const kind of ["Regions", "AvailabilityZones", "AccountAttributes", "InstanceTypes", "InstanceTypeOfferings"]) {
    await call(`Describe${kind}`);
  }
  // That one is served for its refusals alone, and never answers.
  expect([...actions.keys()].filter((action) => !called.has(action))).toEqual(["GetInstanceUefiData"]);
});
