import { action } from "../action.ts";
import { setMonitoring } from "./monitoring.ts";

export const unmonitorInstances = action("UnmonitorInstances", { models: ["InstanceIds"] }, (request, cloud) =>
  setMonitoring(request, cloud, false),
);
