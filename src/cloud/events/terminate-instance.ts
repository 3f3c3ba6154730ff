import { instanceId } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const terminateInstance = outsideEvent(
  "terminate-instance",
  "Somebody else terminates an instance, protected or not.",
  { instance: instanceId },
  ({ instance }, { instances }) => void instances.beginTerminate(instances.get(instance)),
);
