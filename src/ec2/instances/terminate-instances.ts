import { protectedFrom } from "../../cloud/instances/errors.ts";
import { terminating } from "../../cloud/instances/transitions.ts";
import { action } from "../action.ts";
import { changeInstances } from "./state-changes.ts";

export const terminateInstances = action(
  "TerminateInstances",
  { models: ["InstanceIds"], ignores: ["Force", "SkipOsShutdown"], starts: [terminating] },
  (request, cloud) => ({
    TerminatingInstances: changeInstances(request, cloud, (instance) => {
      if (instance.attributes.disableApiTermination && instance.state !== "terminated") {
        throw protectedFrom(instance.id, "terminated", "disableApiTermination");
      }
      return cloud.instances.beginTerminate(instance);
    }),
  }),
);
