import { expect } from "vitest";
import { test } from "../../support/fixtures.ts";

test("only running instances have a status, unless all are asked for", async ({ cloud }) => {
  const [running, stopped] = [await cloud.node(), await cloud.node("m5.large", { state: "stopped" })];
  expect((await cloud.ec2.describeInstanceStatus()).InstanceStatuses).toMatchObject([
    { InstanceId: running, InstanceStatus: { Status: "ok" }, SystemStatus: { Status: "ok" } },
  ]);
  const all = await cloud.ec2.describeInstanceStatus({ InstanceIds: [stopped], IncludeAllInstances: true });
  expect(all.InstanceStatuses).toMatchObject([
    { InstanceState: { Name: "stopped" }, InstanceStatus: { Status: "not-applicable" } },
  ]);
});

test("only running instances of cluster families have a topology, page by page", async ({ cloud }) => {
  const plain = await cloud.node();
  await cloud.node("p5.48xlarge", { state: "stopped" });
  const trainers = [await cloud.node("p5.48xlarge"), await cloud.node("p5.48xlarge")];

  const first = await cloud.ec2.describeInstanceTopology({ MaxResults: 1 });
  const rest = await cloud.ec2.describeInstanceTopology({ NextToken: first.NextToken });
  expect([...first.Instances, ...rest.Instances].map((it) => it.InstanceId)).toEqual(trainers.sort());
  expect(first.Instances[0].NetworkNodes).toHaveLength(3);
  expect((await cloud.ec2.describeInstanceTopology({ InstanceIds: [plain] })).Instances).toEqual([]);
});
