import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const tags = (record) => Object.entries(record).map(([Key, Value]) => ({ Key, Value }));
const many = (count) => tags(Object.fromEntries(Array.from({ length: count }, (_, i) => [`k${i}`, ""])));

test("CreateTags overwrites, and keeps text as it is", async ({ cloud }) => {
  const id = await cloud.node("m5.large", { tags: { a: "old" } });
  const Tags = tags({ a: `<&"'> %_ é`, ["😀".repeat(128)]: "x".repeat(256) });
  await cloud.ec2.createTags({ Resources: [id], Tags });
  expect((await cloud.instance(id)).Tags).toEqual(Tags);
});

test.for([
  [[{ Key: "a" }], ["aws:c", "b"]],
  [[{ Key: "a", Value: "1" }], ["aws:c", "b"]],
  [tags({ a: "", b: "" }), ["a", "aws:c"]],
  [undefined, ["aws:c"]],
])("DeleteTags of %j leaves %j", async ([Tags, left], { cloud }) => {
  const id = await cloud.node("m5.large", { tags: { a: "1", b: "", "aws:c": "3" } });
  await cloud.ec2.deleteTags({ Resources: [id], Tags });
  expect((await cloud.ec2.describeTags({})).Tags.map((it) => it.Key)).toEqual(left);
});

test.for([
  ["an empty key", tags({ "": "x" }), "InvalidParameterValue"],
  ["a long key", tags({ ["k".repeat(129)]: "" }), "InvalidParameterValue"],
  ["a long value", tags({ k: "v".repeat(257) }), "InvalidParameterValue"],
  ["a 51st tag on one resource", many(50), "TagLimitExceeded"],
])("%s tags none of the resources", async ([_, Tags, code], { cloud }) => {
  const Resources = [await cloud.newVolume(), await cloud.node("m5.large", { tags: { a: "1" } })];
  expect((await refusal(cloud.ec2.createTags({ Resources, Tags }))).code).toBe(code);
  expect((await cloud.ec2.describeTags({})).Tags).toMatchObject([{ Key: "a", ResourceType: "instance" }]);
});

test("DescribeTags pages within one resource", async ({ cloud }) => {
  await cloud.ec2.createTags({ Resources: [await cloud.newVolume()], Tags: many(7) });
  const first = await cloud.ec2.describeTags({ MaxResults: 5 });
  const second = await cloud.ec2.describeTags({ MaxResults: 5, NextToken: first.NextToken });
  expect([...first.Tags, ...second.Tags]).toMatchObject(many(7));
});
