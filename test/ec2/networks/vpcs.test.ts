import { expect } from "vitest";
import { codeOf, test, where } from "./network.ts";

test("a VPC comes with a group, a route table and an ACL, which go with it", async ({ ec2, VpcId }) => {
  const own = where({ "vpc-id": VpcId });
  const parts = async () => [
    ...(await ec2.describeSecurityGroups(own)).SecurityGroups,
    ...(await ec2.describeRouteTables(own)).RouteTables,
    ...(await ec2.describeNetworkAcls(own)).NetworkAcls,
  ];
  const { SubnetId } = (await ec2.createSubnet({ VpcId, CidrBlock: "10.0.1.0/24" })).Subnet;
  const [group, table, acl] = await parts();
  expect(group).toMatchObject({
    GroupName: "default",
    IpPermissions: [{ UserIdGroupPairs: [{ GroupId: group.GroupId }] }],
  });
  expect(table.Associations).toMatchObject([{ Main: true }]);
  expect(acl).toMatchObject({ IsDefault: true, Associations: [{ SubnetId }], Entries: { length: 4 } });

  await ec2.createTags({ Resources: [acl.NetworkAclId, group.GroupId], Tags: [{ Key: "a" }] });
  await ec2.deleteSubnet({ SubnetId });
  await ec2.deleteVpc({ VpcId });
  expect([await parts(), (await ec2.describeTags()).Tags]).toEqual([[], []]);
  expect(await codeOf(ec2.describeVpcs({ VpcIds: [VpcId] }))).toBe("InvalidVpcID.NotFound");
});

test.for([
  ["createSubnet", { CidrBlock: "10.0.1.0/24" }],
  ["createSecurityGroup", { GroupName: "web", Description: "web" }],
  ["createRouteTable", {}],
])("a VPC cannot go after %s", async ([call, request], { ec2, VpcId }) => {
  await ec2[call]({ VpcId, ...request });
  expect(await codeOf(ec2.deleteVpc({ VpcId }))).toBe("DependencyViolation");
});

test("a VPC's attributes change one at a time", async ({ ec2, VpcId }) => {
  const read = async () =>
    (await ec2.describeVpcAttribute({ VpcId, Attribute: "enableDnsHostnames" })).EnableDnsHostnames.Value;
  const on = { Value: true };
  expect(await codeOf(ec2.modifyVpcAttribute({ VpcId, EnableDnsHostnames: on, EnableDnsSupport: on }))).toBe(
    "InvalidParameterCombination",
  );
  expect(await read()).toBe(false);
  await ec2.modifyVpcAttribute({ VpcId, EnableDnsHostnames: on });
  expect(await read()).toBe(true);
});

test("a block must be of a network's size, within its VPC, and free", async ({ ec2, VpcId }) => {
  const subnet = (CidrBlock) => ec2.createSubnet({ VpcId, CidrBlock });
  expect((await subnet("10.0.1.9/24")).Subnet).toMatchObject({
    CidrBlock: "10.0.1.0/24",
    AvailableIpAddressCount: 251,
  });
  expect(await codeOf(subnet("10.0.0.0/23"))).toBe("InvalidSubnet.Conflict");
  expect(await codeOf(subnet("10.1.0.0/24"))).toBe("InvalidSubnet.Range");
  expect(await codeOf(subnet("10.0.2.0/29"))).toBe("InvalidSubnet.Range");
  expect(await codeOf(subnet("10.0.2.0"))).toBe("InvalidParameterValue");
  expect(await codeOf(ec2.createVpc({ CidrBlock: "10.0.0.0/15" }))).toBe("InvalidVpc.Range");
});

test("an instance holds its subnet, its group and, by its public address, the gateway", async ({
  cloud,
  ec2,
  VpcId,
}) => {
  const { SubnetId } = (await ec2.createSubnet({ VpcId, CidrBlock: "10.0.1.0/24" })).Subnet;
  const { GroupId } = await ec2.createSecurityGroup({ VpcId, GroupName: "web", Description: "web" });
  const { InternetGatewayId } = (await ec2.createInternetGateway()).InternetGateway;
  await ec2.attachInternetGateway({ InternetGatewayId, VpcId });
  await ec2.modifySubnetAttribute({ SubnetId, MapPublicIpOnLaunch: { Value: true } });
  const { Instances } = await ec2.runInstances({
    ImageId: await cloud.image(),
    InstanceType: "m5.large",
    MinCount: 1,
    MaxCount: 1,
    SubnetId,
    SecurityGroupIds: [GroupId],
  });
  await cloud.settle();
  const removals = [
    () => ec2.deleteSubnet({ SubnetId }),
    () => ec2.deleteSecurityGroup({ GroupId }),
    () => ec2.detachInternetGateway({ InternetGatewayId, VpcId }),
  ];
  for (const remove of removals) expect(await codeOf(remove())).toBe("DependencyViolation");

  await ec2.terminateInstances({ InstanceIds: [Instances[0].InstanceId] });
  await cloud.settle();
  for (const remove of removals) await remove();
  await ec2.deleteVpc({ VpcId });
  expect((await cloud.instance(Instances[0].InstanceId)).State.Name).toBe("terminated");
});
