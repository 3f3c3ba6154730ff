import { action } from "../action.ts";
import { changeInstances } from "./state-changes.ts";

export const rebootInstances = action("RebootInstances", { models: ["InstanceIds"] }, (request, cloud) => {
  changeInstances(request, cloud, (instance) => {
    cloud.instances.reboot(instance);
    return instance;
  });
  return {};
});
