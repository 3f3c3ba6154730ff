import { instanceKind } from "../../cloud/instances/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { attributeNamed } from "./instance-attributes.ts";

export const describeInstanceAttribute = action(
  "DescribeInstanceAttribute",
  { models: ["InstanceId", "Attribute"] },
  (request, cloud) => {
    const id = wellFormed(instanceKind, required(request.InstanceId, "InstanceId"));
    const attribute = attributeNamed(required(request.Attribute, "attribute"));
    stopIfDryRun(request);
    return { InstanceId: id, ...attribute.read(cloud.instances.get(id), cloud) };
  },
);
