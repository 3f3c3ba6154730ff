import { refusalTable } from "./refusal-table.ts";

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
