import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

test.for([
  ["amazon", ["arm64 /dev/xvda", "x86_64 /dev/sda1", "x86_64 /dev/xvda"]],
  ["099720109477", ["x86_64 /dev/sda1"]],
  ["self", []],
])("the owner %s has the images %j", async ([owner, expected], { cloud }) => {
  const { Images } = await cloud.ec2.describeImages({ Owners: [owner] });
  expect(Images.map((it) => `${it.Architecture} ${it.RootDeviceName}`).sort()).toEqual(expected);
});
