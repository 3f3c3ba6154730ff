import type { Route as SdkRoute, RouteTable as SdkRouteTable } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { mainAssociationId, type Route, type RouteTable } from "../../cloud/networks/route-tables.ts";
import { describeTagsOf } from "../tags/tag-view.ts";

export function routeTableView({ id, vpcId, isMain }: RouteTable, cloud: Cloud): SdkRouteTable {
  const local: SdkRoute = {
    DestinationCidrBlock: cloud.vpcs.known(vpcId).cidr,
    GatewayId: "local",
    State: "active",
    Origin: "CreateRouteTable",
  };
  const main = { RouteTableAssociationId: mainAssociationId(id), Main: true };
  const subnets = cloud.routeTables
    .subnetsOf(id)
    .map((it) => ({ RouteTableAssociationId: it.routeAssociationId, SubnetId: it.id, Main: false }));
  return {
    RouteTableId: id,
    VpcId: vpcId,
    OwnerId: cloud.accountId,
    Routes: [local, ...cloud.routeTables.routesOf(id).map((route) => routeView(route, vpcId, cloud))],
    Associations: [...(isMain ? [main] : []), ...subnets].map((it) => ({
      ...it,
      RouteTableId: id,
      AssociationState: { State: "associated" },
    })),
    PropagatingVgws: [],
    Tags: describeTagsOf(cloud, id) ?? [],
  };
}

function routeView({ destination, targetId }: Route, vpcId: string, cloud: Cloud): SdkRoute {
  if (targetId.startsWith("igw-")) {
    const State = cloud.internetGateways.ofVpc(vpcId)?.id === targetId ? "active" : "blackhole";
    return { DestinationCidrBlock: destination, GatewayId: targetId, State, Origin: "CreateRoute" };
  }
  // A route to an instance is one to its interface, and a blackhole unless an instance that is up holds that.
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
