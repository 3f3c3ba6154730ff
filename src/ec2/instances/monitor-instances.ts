import { action } from "../action.ts";
import { setMonitoring } from "./monitoring.ts";

export const monitorInstances = action("MonitorInstances", { models: ["InstanceIds"] }, (request, cloud) =>
  setMonitoring(request, cloud, true),
);
