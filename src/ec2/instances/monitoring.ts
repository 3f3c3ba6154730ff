import type { MonitorInstancesRequest, MonitorInstancesResult } from "@aws-sdk/client-ec2";
import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { allWellFormed, required, stopIfDryRun } from "../action.ts";

const badToMonitor = (id: string) =>
  invalidValue(`Value (${id}) for parameter instanceId is invalid. Expected: 'i-...'.`);
const badToUnmonitor = (id: string) =>
  new AwsError("InvalidInstanceID.Malformed", `The instance ID '${id}' is malformed`);

export function setMonitoring(
  request: MonitorInstancesRequest,
  { instances }: Cloud,
  monitoring: boolean,
): MonitorInstancesResult {
  const asked = required(request.InstanceIds, "instancesSet").map((id) => required(id, "instanceId"));
  stopIfDryRun(request);
  const ids = allWellFormed(instanceKind, asked, monitoring ? badToMonitor : badToUnmonitor);
  const [changing, settled] = monitoring ? (["pending", "enabled"] as const) : (["disabling", "disabled"] as const);
  return {
    InstanceMonitorings: instances.getAll(ids).map((instance) => {
      if (instance.state === "terminated") throw new AwsError("InvalidState", "Instance is not in a supported state.");
      const isSettled =
        Boolean(instance.attributes.monitoring) === monitoring || (monitoring && instance.state === "stopped");
      instances.setAttributes(instance, { monitoring });
      return { InstanceId: instance.id, Monitoring: { State: isSettled ? settled : changing } };
    }),
  };
}
