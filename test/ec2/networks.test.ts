import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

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
