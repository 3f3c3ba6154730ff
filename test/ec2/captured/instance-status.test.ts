import { expect } from "vitest";
import { test } from "../../support/fixtures.ts";
import { DRY_RUN, refusalTable } from "./refusal-table.ts";

const running = async (cloud) => ({ id: await cloud.node("t3.nano") });
const status = (request, expected) => ["describeInstanceStatus", request, expected];
const bothCalls = (id, expected) =>
  ["describeInstanceStatus", "describeInstances"].map((action) => [action, { InstanceIds: [id] }, expected]);
const missing = (id) => bothCalls(id, `InvalidInstanceID.NotFound: The instance ID '${id}' does not exist`);
const withPaging = (name) =>
  `InvalidParameterCombination: The parameter instanceIdsSet cannot be used with the parameter ${name}`;
const shortPage = (size) =>
  `InvalidParameterValue: Value ( ${size} ) for parameter maxResults is invalid. Expecting a value greater than 5.`;
const TOO_MANY =
  "InvalidRequest: 101 exceeds the maximum number of instance IDs that can be specificied (100). Please specify fewer than 100 instance IDs.";

refusalTable(
  "instance_status",
  [
    status({ InstanceIds: ["{id}"], MaxResults: 5 }, withPaging("maxResults")),
    status({ InstanceIds: ["{id}"], NextToken: "x" }, withPaging("nextToken")),
    status({ InstanceIds: ["invalid"] }, 'InvalidInstanceID.Malformed: Invalid id: "invalid"'),
    status({ MaxResults: 0, Filters: [{ Name: "instance-id", Values: ["{id}"] }] }, shortPage(0)),
  ],
  running,
);

refusalTable("instance_status_inputs", [
  ...missing("i-00000000"),
  ...missing("i-80000000"),
  status({ MaxResults: 4 }, shortPage(4)),
]);

refusalTable("instance_status_id_case", [
  ...missing("i-0C28137FCE7E9F44B"),
  ...bothCalls("I-0c28137fce7e9f44b", 'InvalidInstanceID.Malformed: Invalid id: "I-0c28137fce7e9f44b"'),
]);

refusalTable(
  "instance_status_controls",
  [
    ...["tag-key", "tag-value", "tag:team"].map((Name) =>
      status({ Filters: [{ Name, Values: ["x"] }] }, `InvalidParameterValue: The filter '${Name}' is invalid`),
    ),
    status({ InstanceIds: Array(101).fill("{id}") }, TOO_MANY),
    status({ InstanceIds: Array.from({ length: 101 }, (_, i) => `i-${10_000_000 + i}`) }, TOO_MANY),
    ...[
      { MaxResults: 1 },
      { Filters: [{ Name: "unknown", Values: ["x"] }] },
      { InstanceIds: ["{id}"], MaxResults: 5 },
      { InstanceIds: Array(101).fill("{id}") },
      { InstanceIds: ["invalid"] },
    ].map((request) => status({ DryRun: true, ...request }, DRY_RUN)),
  ],
  running,
);

const placed = {
  AvailabilityZone: "us-east-1a",
  AvailabilityZoneId: "use1-az6",
  Operator: { Managed: false, HiddenByDefault: false },
};

test("instance_status: a pending instance is listed only on request, once, and without checks", async ({ cloud }) => {
  const { Instances } = await cloud.ec2.runInstances({
    ImageId: await cloud.image(),
    InstanceType: "t3.nano",
    MinCount: 1,
    MaxCount: 1,
    Placement: { AvailabilityZone: cloud.zone },
  });
  const [{ InstanceId }] = Instances;
  const statuses = async (more) =>
    (await cloud.ec2.describeInstanceStatus({ InstanceIds: [InstanceId, InstanceId], ...more })).InstanceStatuses;
  expect(await statuses({})).toEqual([]);
  expect(await statuses({ IncludeAllInstances: true })).toEqual([
    {
      ...placed,
      InstanceId,
      InstanceState: { Code: 0, Name: "pending" },
      InstanceStatus: { Status: "not-applicable" },
      SystemStatus: { Status: "not-applicable" },
    },
  ]);
});

test("instance_status_inputs: pages of 5 to 10,000 show a running instance's three checks", async ({ cloud }) => {
  const InstanceId = await cloud.node("t3.nano");
  const ok = { Status: "ok", Details: [{ Name: "reachability", Status: "passed" }] };
  const checks = { InstanceStatus: ok, SystemStatus: ok, AttachedEbsStatus: ok };
  for (const MaxResults of [5, 1000, 1001, 10_000]) {
    const Filters = [{ Name: "availability-zone", Values: [cloud.zone] }];
    expect((await cloud.ec2.describeInstanceStatus({ MaxResults, Filters })).InstanceStatuses).toEqual([
      { ...placed, ...checks, InstanceId, InstanceState: { Code: 16, Name: "running" } },
    ]);
  }
});

refusalTable("instance_status_id_boundaries", [
  ...["i-0", "i-f", "i-12", "i-1234567", "i-ABCDEF12", "i-0Ffffffffffffffff", "i-00000000000000002"].map((id) =>
    status({ InstanceIds: [id] }, `InvalidInstanceID.NotFound: The instance ID '${id}' does not exist`),
  ),
  ...["i-", "i-000000000", "i-0000000000000001"].map((id) =>
    status({ InstanceIds: [id] }, `InvalidInstanceID.Malformed: Invalid id: "${id}"`),
  ),
]);

test("instance_status_xen: a Xen instance has no check of its volumes", async ({ cloud }) => {
  const InstanceId = await cloud.node("t2.nano");
  const ok = { Status: "ok", Details: [{ Name: "reachability", Status: "passed" }] };
  expect((await cloud.ec2.describeInstanceStatus({ InstanceIds: [InstanceId] })).InstanceStatuses).toEqual([
    { ...placed, InstanceId, InstanceState: { Code: 16, Name: "running" }, InstanceStatus: ok, SystemStatus: ok },
  ]);
});
