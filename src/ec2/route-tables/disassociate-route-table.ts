import { action, required, stopIfDryRun } from "../action.ts";

export const disassociateRouteTable = action(
  "DisassociateRouteTable",
  { models: ["AssociationId"] },
  (request, { routeTables }) => {
    const id = required(request.AssociationId, "associationId");
    stopIfDryRun(request);
    routeTables.disassociate(id);
    return {};
  },
);
