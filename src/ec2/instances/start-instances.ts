import { starting } from "../../cloud/instances/transitions.ts";
import { action } from "../action.ts";
import { changeInstances } from "./state-changes.ts";

export const startInstances = action(
  "StartInstances",
  { models: ["InstanceIds"], starts: [starting] },
  (request, cloud) => ({
    StartingInstances: changeInstances(request, cloud, (instance) => cloud.instances.beginStart(instance)),
  }),
);
