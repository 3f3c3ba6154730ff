import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { DRY_RUN, refusalTable } from "./refusal-table.ts";

const NO_ID = "MissingParameter: The request must contain the parameter instanceId";

refusalTable("instance_monitoring_edges", [
  ...["i-zzzzzzzz", "i-"].flatMap((id) => [
    [
      "monitorInstances",
      { InstanceIds: [id] },
      `InvalidParameterValue: Value (${id}) for parameter instanceId is invalid. Expected: 'i-...'.`,
    ],
    ["unmonitorInstances", { InstanceIds: [id] }, `InvalidInstanceID.Malformed: The instance ID '${id}' is malformed`],
  ]),
  ...["monitorInstances", "unmonitorInstances"].flatMap((action) => [
    [action, { InstanceIds: ["i-12345678", ""] }, NO_ID],
    [action, { InstanceIds: [""], DryRun: true }, NO_ID],
  ]),
]);

const NO_IDS = "MissingParameter: The request must contain the parameter instancesSet";
const LOST = "i-12345678";

async function terminated(cloud) {
  const id = await cloud.node("t3.nano");
  await cloud.ec2.terminateInstances({ InstanceIds: [id] });
  await cloud.settle();
  return { id };
}

refusalTable(
  "instance_monitoring_owned",
  ["monitorInstances", "unmonitorInstances"].flatMap((action) => [
    [action, {}, NO_IDS],
    [action, { DryRun: true }, NO_IDS],
    [action, { InstanceIds: [LOST, LOST] }, `InvalidInstanceID.NotFound: The instance ID '${LOST}' does not exist`],
    [action, { InstanceIds: ["{id}"] }, "InvalidState: Instance is not in a supported state."],
    ...["invalid", LOST, "{id}"].map((id) => [action, { InstanceIds: [id], DryRun: true }, DRY_RUN]),
  ]),
  terminated,
);

const statesIn = async (answer) => (await answer).InstanceMonitorings.map((it) => it.Monitoring.State);

test("instance_monitoring_owned: a change is answered once, and a missing id stops it", async ({ cloud }) => {
  const id = await cloud.node("t3.nano");
  const shown = async () => (await cloud.instance(id)).Monitoring.State;
  expect(await statesIn(cloud.ec2.monitorInstances({ InstanceIds: [id, id] }))).toEqual(["pending"]);
  expect(await statesIn(cloud.ec2.monitorInstances({ InstanceIds: [id] }))).toEqual(["enabled"]);
  await refusal(cloud.ec2.unmonitorInstances({ InstanceIds: [id, LOST] }));
  expect(await shown()).toBe("enabled");
  expect(await statesIn(cloud.ec2.unmonitorInstances({ InstanceIds: [id, id] }))).toEqual(["disabling"]);
  expect(await shown()).toBe("disabled");
});

test("instance_monitoring_owned: a stopped instance is monitored at once", async ({ cloud }) => {
  const InstanceIds = [await cloud.node("t3.nano")];
  await cloud.ec2.stopInstances({ InstanceIds });
  await cloud.settle();
  expect(await statesIn(cloud.ec2.monitorInstances({ InstanceIds }))).toEqual(["enabled"]);
});
