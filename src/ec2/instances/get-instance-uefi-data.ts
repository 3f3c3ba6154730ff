import { NotModelled } from "../../cloud/aws-error.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

/** Terraform sends this an image's id, and expects the refusal that the id earns. */
export const getInstanceUefiData = action("GetInstanceUefiData", { models: ["InstanceId"] }, (request, cloud) => {
  const id = wellFormed(instanceKind, required(request.InstanceId, "InstanceId"));
  stopIfDryRun(request);
  cloud.instances.get(id);
  throw new NotModelled("an instance's UEFI variable store");
});
