import { expect } from "vitest";
import { codeOf, test } from "./network.ts";

test("a region has a default VPC with a subnet in each zone", async ({ cloud }) => {
  const ec2 = cloud.client({ region: "us-east-2" });
  const { Vpcs } = await ec2.describeVpcs({ Filters: [{ Name: "is-default", Values: ["true"] }] });
  expect(Vpcs).toMatchObject([{ CidrBlock: "172.31.0.0/16" }]);
  const { Subnets } = await ec2.describeSubnets({ Filters: [{ Name: "vpc-id", Values: [Vpcs[0].VpcId] }] });
  expect(Subnets.map((it) => `${it.AvailabilityZone} ${it.CidrBlock}`).sort()).toEqual([
    "us-east-2a 172.31.0.0/20",
    "us-east-2b 172.31.16.0/20",
    "us-east-2c 172.31.32.0/20",
  ]);
});

test("seeds go on working once the default subnets, and then the default VPC, have gone", async ({ cloud, ec2 }) => {
  const [
    {
      InternetGatewayId,
      Attachments: [{ VpcId }],
    },
  ] = (await ec2.describeInternetGateways()).InternetGateways;
  const deleteSubnets = async () => {
    for (const { SubnetId } of (await ec2.describeSubnets()).Subnets) await ec2.deleteSubnet({ SubnetId });
  };
  await deleteSubnets();
  const first = await cloud.node();
  expect((await cloud.instance(first)).VpcId).toBe(VpcId);

  await ec2.terminateInstances({ InstanceIds: [first] });
  await cloud.settle();
  await deleteSubnets();
  await ec2.detachInternetGateway({ InternetGatewayId, VpcId });
  await ec2.deleteVpc({ VpcId });
  expect(await codeOf(ec2.createSecurityGroup({ GroupName: "a", Description: "a" }))).toBe("VPCIdNotSpecified");

  const { Vpc: small } = await ec2.createVpc({ CidrBlock: "10.0.0.0/24" });
  expect((await cloud.instance(await cloud.node())).PrivateIpAddress).toMatch(/^172\.30\./);
  const { SubnetId } = await cloud.instance(await cloud.node("m5.large", { privateIp: "10.0.0.9" }));
  expect((await ec2.describeSubnets({ SubnetIds: [SubnetId] })).Subnets).toMatchObject([
    { VpcId: small.VpcId, CidrBlock: "10.0.0.0/24" },
  ]);
});
