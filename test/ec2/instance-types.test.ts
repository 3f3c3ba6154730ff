import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test("a type reports its attachment limit", async ({ cloud }) => {
  const { InstanceTypes } = await cloud.ec2.describeInstanceTypes({ InstanceTypes: ["t3.nano", "m7i.large"] });
  expect(InstanceTypes.map((it) => it.EbsInfo)).toMatchObject([
    { MaximumEbsAttachments: 32, AttachmentLimitType: "dedicated" },
    { MaximumEbsAttachments: 27, AttachmentLimitType: "shared" },
  ]);
  expect((await refusal(cloud.ec2.describeInstanceTypes({ InstanceTypes: ["m5.huge"] }))).code).toBe(
    "InvalidInstanceType",
  );
});

test("types come 100 to a page, and filtered pages follow each other", async ({ cloud }) => {
  expect((await cloud.ec2.describeInstanceTypes({})).InstanceTypes).toHaveLength(100);
  const request = { Filters: [{ Name: "instance-type", Values: ["t3.*"] }], MaxResults: 5 };
  const first = await cloud.ec2.describeInstanceTypes(request);
  const second = await cloud.ec2.describeInstanceTypes({ ...request, NextToken: first.NextToken });
  expect(second.InstanceTypes.map((it) => it.InstanceType)).toEqual(["t3.small", "t3.xlarge"]);
});
