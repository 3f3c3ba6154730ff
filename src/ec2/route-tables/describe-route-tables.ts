import type { Route as SdkRoute, RouteTable as SdkRouteTable } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { routeTableKind } from "../../cloud/networks/errors.ts";
import type { Route, RouteTable } from "../../cloud/networks/route-tables.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { describeTagsOf } from "../tags/tag-specifications.ts";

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

export const describeRouteTables = action(
  "DescribeRouteTables",
  { models: ["RouteTableIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const { items, NextToken } = list(
      cloud,
      cloud.routeTables,
      listing,
      request,
      allWellFormed(routeTableKind, request.RouteTableIds),
    );
    return { RouteTables: items, NextToken };
  },
);

function routeTableView({ id, vpcId, isMain }: RouteTable, cloud: Cloud): SdkRouteTable {
  const local: SdkRoute = {
    DestinationCidrBlock: cloud.vpcs.known(vpcId).cidr,
    GatewayId: "local",
    State: "active",
    Origin: "CreateRouteTable",
  };
  const main = { RouteTableAssociationId: id.replace("rtb-", "rtbassoc-"), RouteTableId: id, Main: true };
  return {
    RouteTableId: id,
    VpcId: vpcId,
    OwnerId: cloud.accountId,
    Routes: [local, ...cloud.routeTables.routesOf(id).map((route) => routeView(route, cloud))],
    Associations: isMain ? [{ ...main, AssociationState: { State: "associated" } }] : [],
    PropagatingVgws: [],
    Tags: describeTagsOf(cloud, id) ?? [],
  };
}

/** A route to an instance is one to its interface, and a blackhole unless an instance that is up holds that. */
function routeView({ destination, targetId }: Route, cloud: Cloud): SdkRoute {
  const instanceId = cloud.networkInterfaces.table.get(targetId)?.instanceId;
  const isUp = instanceId !== undefined && cloud.instances.known(instanceId).state !== "stopped";
  return {
    DestinationCidrBlock: destination,
    InstanceId: instanceId,
    InstanceOwnerId: instanceId && cloud.accountId,
    NetworkInterfaceId: targetId,
    State: isUp ? "active" : "blackhole",
    Origin: "CreateRoute",
  };
}
