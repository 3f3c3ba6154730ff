import type { InternetGateway as SdkGateway } from "@aws-sdk/client-ec2";
import type { InternetGateway } from "../../cloud/networks/internet-gateways.ts";
import { describeAction } from "../listing/describe-action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import type { Listing } from "../listing/list.ts";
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

export const describeInternetGateways = describeAction("DescribeInternetGateways", {
  ids: "InternetGatewayIds",
  items: "InternetGateways",
  from: (cloud) => cloud.internetGateways,
  listing,
});
