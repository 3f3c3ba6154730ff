import { invalidParameter, NotModelled } from "../../cloud/aws-error.ts";
import { instanceKind, notRunningOrStopped } from "../../cloud/instances/errors.ts";
import { attachingInterface } from "../../cloud/networks/transitions.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedInterfaceId } from "./requested-interface.ts";

export const attachNetworkInterface = action(
  "AttachNetworkInterface",
  { models: ["NetworkInterfaceId", "InstanceId", "DeviceIndex", "NetworkCardIndex"], starts: [attachingInterface] },
  (request, { networkInterfaces, instances }) => {
    const id = requestedInterfaceId(request);
    const instanceId = wellFormed(instanceKind, required(request.InstanceId, "instanceId"));
    const deviceIndex = required(request.DeviceIndex, "deviceIndex");
    if (deviceIndex < 0) throw invalidParameter("deviceIndex", deviceIndex, "Value must be a positive integer.");
    if (request.NetworkCardIndex) throw new NotModelled("network cards other than the first");
    stopIfDryRun(request);
    const networkInterface = networkInterfaces.get(id);
    const instance = instances.get(instanceId);
    if (instance.state !== "running" && instance.state !== "stopped") throw notRunningOrStopped(instance.id);
    const { attachmentId } = networkInterfaces.attach(networkInterface, instance, {
      deviceIndex,
      deleteOnTermination: false,
    });
    return { AttachmentId: attachmentId, NetworkCardIndex: 0 };
  },
);
