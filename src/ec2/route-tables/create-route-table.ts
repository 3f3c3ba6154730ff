import { tokenMismatch } from "../../cloud/networks/errors.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { routeTableView } from "./route-table-view.ts";

export const createRouteTable = action(
  "CreateRouteTable",
  { models: ["VpcId", "TagSpecifications", "ClientToken"] },
  (request, cloud) => {
    const { routeTables, vpcs } = cloud;
    const vpcId = required(request.VpcId, "vpcId");
    const { "route-table": tags } = requestedTags(request.TagSpecifications, "route-table");
    stopIfDryRun(request);
    const table = cloud.clientTokens.once({
      action: "CreateRouteTable",
      token: request.ClientToken,
      parameters: { vpcId, tags },
      mismatch: tokenMismatch,
      create: () => routeTables.create(vpcs.get(vpcId), false, { tags }),
      idOf: ({ id }) => id,
      replay: (id) => routeTables.get(id),
    });
    return { RouteTable: routeTableView(table, cloud), ClientToken: request.ClientToken };
  },
);
