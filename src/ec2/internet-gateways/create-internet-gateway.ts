import { action, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { gatewayView } from "./gateway-view.ts";

export const createInternetGateway = action(
  "CreateInternetGateway",
  { models: ["TagSpecifications"] },
  (request, cloud) => {
    const { "internet-gateway": tags } = requestedTags(request.TagSpecifications, "internet-gateway");
    stopIfDryRun(request);
    return { InternetGateway: gatewayView(cloud.internetGateways.create(cloud.region.name, { tags }), cloud) };
  },
);
