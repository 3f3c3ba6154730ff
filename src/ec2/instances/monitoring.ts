import type { MonitorInstancesRequest, MonitorInstancesResult } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { instanceKind, terminatedInstance } from "../../cloud/instances/errors.ts";
import { allWellFormed, required, stopIfDryRun } from "../action.ts";

export function setMonitoring(
  request: MonitorInstancesRequest,
  { instances }: Cloud,
  monitoring: boolean,
): MonitorInstancesResult {
  const ids = allWellFormed(instanceKind, required(request.InstanceIds, "InstanceId"));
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
