import type { InstanceStateChange } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import type { Instance } from "../../cloud/instances/instance.ts";
import { allWellFormed, required, stopIfDryRun } from "../action.ts";
import { stateView } from "./instance-view.ts";

/** Changes each instance that a request names. If one refuses, none changes. */
export function changeInstances(
  request: { InstanceIds?: string[]; DryRun?: boolean },
  cloud: Cloud,
  change: (instance: Instance) => Instance,
): InstanceStateChange[] {
  const ids = allWellFormed(instanceKind, required(request.InstanceIds, "InstanceId"));
  stopIfDryRun(request);
  return cloud.instances.getAll(ids).map((instance) => ({
    InstanceId: instance.id,
    CurrentState: stateView(change(instance).state),
    PreviousState: stateView(instance.state),
  }));
}
