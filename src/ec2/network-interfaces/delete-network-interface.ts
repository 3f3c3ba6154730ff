import { action, stopIfDryRun } from "../action.ts";
import { requestedInterfaceId } from "./requested-interface.ts";

export const deleteNetworkInterface = action(
  "DeleteNetworkInterface",
  { models: ["NetworkInterfaceId"] },
  (request, { networkInterfaces }) => {
    const id = requestedInterfaceId(request);
    stopIfDryRun(request);
    networkInterfaces.delete(networkInterfaces.get(id));
    return {};
  },
);
