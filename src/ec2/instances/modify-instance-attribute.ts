import { instanceKind, notStopped, terminatedInstance } from "../../cloud/instances/errors.ts";
import { action, exactlyOneAttribute, required, stopIfDryRun, wellFormed } from "../action.ts";
import { attributeNamed, attributesGiven } from "./instance-attributes.ts";

export const modifyInstanceAttribute = action(
  "ModifyInstanceAttribute",
  {
    models: [
      "InstanceId",
      "Attribute",
      "Value",
      "BlockDeviceMappings.DeviceName",
      "BlockDeviceMappings.Ebs",
      "DisableApiStop",
      "DisableApiTermination",
      "EbsOptimized",
      "Groups",
      "InstanceInitiatedShutdownBehavior",
      "InstanceType",
      "SourceDestCheck",
      "UserData",
    ],
  },
  (request, cloud) => {
    const id = wellFormed(instanceKind, required(request.InstanceId, "InstanceId"));
    const attribute = attributeNamed(exactlyOneAttribute(attributesGiven(request)));
    stopIfDryRun(request);
    const instance = cloud.instances.get(id);
    if (attribute.needsStop && instance.state !== "stopped") throw notStopped(id);
    if (instance.state === "terminated") throw terminatedInstance(id);
    attribute.write?.(request, instance, cloud);
    return {};
  },
);
