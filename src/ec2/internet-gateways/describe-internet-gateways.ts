import type { InternetGateway as SdkGateway } from "@aws-sdk/client-ec2";
import { internetGatewayKind } from "../../cloud/networks/errors.ts";
import type { InternetGateway } from "../../cloud/networks/internet-gateways.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { gatewayView } from "./gateway-view.ts";

const listing: Listing<InternetGateway, SdkGateway> = {
  filters: {
    ...tagFilters,
    "attachment.state": (it) => it.Attachments?.map((each) => each.State),
    "attachment.vpc-id": column("vpcId"),
    "internet-gateway-id": column("id"),
    "owner-id": (it) => it.OwnerId,
  },
  paging: networkPaging("InternetGatewayIds"),
  describe: gatewayView,
};

export const describeInternetGateways = action(
  "DescribeInternetGateways",
  { models: ["InternetGatewayIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(internetGatewayKind, request.InternetGatewayIds);
    const { items, NextToken } = list(cloud, cloud.internetGateways, listing, request, ids);
    return { InternetGateways: items, NextToken };
  },
);
