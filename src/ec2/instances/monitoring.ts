import type { MonitorInstancesRequest, MonitorInstancesResult } from "@aws-sdk/client-ec2";
import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { instanceKind, terminatedInstance } from "../../cloud/instances/errors.ts";
import { required, stopIfDryRun, wellFormed } from "../action.ts";

const badToMonitor = (id: string) =>
  invalidValue(`Value (${id}) for parameter instanceId is invalid. Expected: 'i-...'.`);
const badToUnmonitor = (id: string) =>
  new AwsError("InvalidInstanceID.Malformed", `The instance ID '${id}' is malformed`);

export function setMonitoring(
  request: MonitorInstancesRequest,
  { instances }: Cloud,
  monitoring: boolean,
): MonitorInstancesResult {
  const ids = required(request.InstanceIds, "InstanceId").map((id) =>
    wellFormed(instanceKind, required(id, "instanceId"), monitoring ? badToMonitor : badToUnmonitor),
  );
  stopIfDryRun(request);
  const [changing, settled] = monitoring ? (["pending", "enabled"] as const) : (["disabling", "disabled"] as const);
  return {
    InstanceMonitorings: instances.getAll(ids).map((instance) => {
      if (instance.state === "terminated") throw terminatedInstance(instance.id);
      instances.setAttributes(instance, { monitoring });
      const State = instance.attributes.monitoring === monitoring ? settled : changing;
      return { InstanceId: instance.id, Monitoring: { State } };
    }),
  };
}
