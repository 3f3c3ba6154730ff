import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { DRY_RUN, refusalTable } from "./refusal-table.ts";

const read = (request, expected) => ["describeInstanceCreditSpecifications", request, expected];

refusalTable("instance_credits_api", [
  read({ InstanceIds: ["bad"] }, "InvalidInstanceID.Malformed: Invalid ID: bad. Change the ID and try again."),
  read({ InstanceIds: ["bad"], DryRun: true }, DRY_RUN),
  read(
    { Filters: [{ Name: "cpu-credits", Values: ["standard"] }] },
    "InvalidRequest: The value ( cpu-credits ) for the parameter Filter is invalid. Change the value and try again.",
  ),
  ...[4, 1001].map((MaxResults) =>
    read(
      { MaxResults },
      `InvalidRequest: The value ${MaxResults} for the maxResults parameter must be between 5 and 1000. Change the value and try again.`,
    ),
  ),
  read(
    { InstanceIds: ["i-00000000000000000"], MaxResults: 5 },
    "InvalidParameterCombination: The parameter InstanceIds cannot be used with the parameter MaxResults. Use one of the parameters and try again.",
  ),
  ...[[], [{ InstanceId: "bad", CpuCredits: "standard" }], [{ InstanceId: "i-12345678", CpuCredits: "bad" }]].map(
    (changes) => [
      "modifyInstanceCreditSpecification",
      { InstanceCreditSpecifications: changes, DryRun: true },
      DRY_RUN,
    ],
  ),
]);

test("instance_credits_terminal: a terminated instance still changes its credits", async ({ cloud }) => {
  const InstanceId = await cloud.node("t3.micro");
  await cloud.ec2.terminateInstances({ InstanceIds: [InstanceId] });
  await cloud.settle();
  const InstanceCreditSpecifications = [{ InstanceId, CpuCredits: "standard" }];
  expect(await cloud.ec2.modifyInstanceCreditSpecification({ InstanceCreditSpecifications })).toMatchObject({
    SuccessfulInstanceCreditSpecifications: [{ InstanceId }],
    UnsuccessfulInstanceCreditSpecifications: [],
  });
  expect(await cloud.ec2.describeInstanceCreditSpecifications({ InstanceIds: [InstanceId] })).toMatchObject({
    InstanceCreditSpecifications,
  });
});

const creditsIn = async ({ ec2 }, request) =>
  (await ec2.describeInstanceCreditSpecifications(request)).InstanceCreditSpecifications.map((it) => it.CpuCredits);

for (const [type, credits] of [
  ["t2.nano", "standard"],
  ["t3.nano", "unlimited"],
  ["t3a.nano", "unlimited"],
  ["t4g.nano", "unlimited"],
]) {
  test(`instance_credit_defaults: a ${type} starts as ${credits}`, async ({ cloud }) => {
    expect(await creditsIn(cloud, { InstanceIds: [await cloud.node(type)] })).toEqual([credits]);
  });
}

test("instance_credits_unlimited_detour: unlimited outlasts a spell as a fixed type", async ({ cloud }) => {
  const InstanceId = await cloud.node("t3.nano");
  await cloud.ec2.stopInstances({ InstanceIds: [InstanceId] });
  await cloud.settle();
  for (const Value of ["m5.large", "t3.nano"])
    await cloud.ec2.modifyInstanceAttribute({ InstanceId, InstanceType: { Value } });
  expect(await creditsIn(cloud, { InstanceIds: [InstanceId] })).toEqual(["unlimited"]);
  expect(await creditsIn(cloud, { Filters: [{ Name: "instance-id", Values: [InstanceId] }] })).toEqual(["unlimited"]);
});

test("a filter without a name cannot pick by credits", async ({ cloud }) => {
  for (const filter of [{ Name: "" }, {}]) {
    const request = { Filters: [{ ...filter, Values: ["unlimited"] }] };
    expect((await refusal(creditsIn(cloud, request))).code).toBe("InvalidRequest");
  }
});

test("instance_credits_t8i: a t8i starts as unlimited", async ({ cloud }) => {
  expect(await creditsIn(cloud, { InstanceIds: [await cloud.node("t8i.nano")] })).toEqual(["unlimited"]);
});
