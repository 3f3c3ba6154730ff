import type { RouteTable as SdkRouteTable } from "@aws-sdk/client-ec2";
import type { RouteTable } from "../../cloud/networks/route-tables.ts";
import { describeAction } from "../listing/describe-action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import type { Listing } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { routeTableView } from "./route-table-view.ts";

const listing: Listing<RouteTable, SdkRouteTable> = {
  filters: {
    ...tagFilters,
    "association.main": (it) => it.Associations?.map((each) => each.Main),
    "association.route-table-association-id": (it) => it.Associations?.map((each) => each.RouteTableAssociationId),
    "association.route-table-id": (it) => it.Associations?.map((each) => each.RouteTableId),
    "association.subnet-id": (it) => it.Associations?.map((each) => each.SubnetId),
    "owner-id": (it) => it.OwnerId,
    "route-table-id": column("id"),
    "route.destination-cidr-block": (it) => it.Routes?.map((route) => route.DestinationCidrBlock),
    "route.gateway-id": (it) => it.Routes?.map((route) => route.GatewayId),
    "route.instance-id": (it) => it.Routes?.map((route) => route.InstanceId),
    "route.origin": (it) => it.Routes?.map((route) => route.Origin),
    "route.state": (it) => it.Routes?.map((route) => route.State),
    "vpc-id": column("vpcId"),
  },
  paging: networkPaging("RouteTableIds", 100),
  describe: routeTableView,
};

export const describeRouteTables = describeAction("DescribeRouteTables", {
  ids: "RouteTableIds",
  items: "RouteTables",
  from: (cloud) => cloud.routeTables,
  listing,
});
