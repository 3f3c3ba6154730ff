import { AwsError } from "../../cloud/aws-error.ts";
import { protectedFrom } from "../../cloud/instances/errors.ts";
import { stopping } from "../../cloud/instances/transitions.ts";
import { action } from "../action.ts";
import { changeInstances } from "./state-changes.ts";

export const stopInstances = action(
  "StopInstances",
  { models: ["InstanceIds", "Force", "Hibernate"], ignores: ["SkipOsShutdown"], starts: [stopping] },
  (request, cloud) => ({
    StoppingInstances: changeInstances(request, cloud, (instance) => {
      if (instance.attributes.disableApiStop) throw protectedFrom(instance.id, "stopped", "disableApiStop");
      if (request.Hibernate) {
        throw new AwsError(
          "UnsupportedHibernationConfiguration",
          `The instance '${instance.id}' does not have hibernation configured.`,
        );
      }
      return cloud.instances.beginStop(instance, request.Force);
    }),
  }),
);
