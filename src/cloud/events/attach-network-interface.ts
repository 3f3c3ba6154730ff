import * as z from "zod";
import { notRunningOrStopped } from "../instances/errors.ts";
import { instanceId } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const attachNetworkInterface = outsideEvent(
  "attach-network-interface",
  "Something like the VPC CNI gives an instance more network interfaces, which take shared slots.",
  { instance: instanceId, count: z.int().min(1).max(100).optional().describe("1 if left out.") },
  ({ instance: id, count = 1 }, { instances, networkInterfaces, subnets }) => {
    const instance = instances.get(id);
    const { state, subnetId = "" } = instance;
    if (state !== "running" && state !== "stopped") throw notRunningOrStopped(id);
    return Array.from({ length: count }, () => {
      const taken = networkInterfaces.ofInstance(id).map((it) => it.deviceIndex);
      let deviceIndex = 1;
      while (taken.includes(deviceIndex)) deviceIndex++;
      const created = networkInterfaces.create({ subnet: subnets.known(subnetId) });
      return networkInterfaces.attach(created, instance, { deviceIndex, deleteOnTermination: true }, "now").id;
    });
  },
);
