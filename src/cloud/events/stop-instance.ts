import { instanceId } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const stopInstance = outsideEvent(
  "stop-instance",
  "Somebody else stops an instance, protected or not.",
  { instance: instanceId },
  ({ instance }, { instances }) => void instances.beginStop(instances.get(instance)),
);
