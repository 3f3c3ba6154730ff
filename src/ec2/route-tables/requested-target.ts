import type { CreateRouteRequest } from "@aws-sdk/client-ec2";
import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { gatewayNotFound, inOtherNetwork } from "../../cloud/networks/errors.ts";
import type { RouteTable } from "../../cloud/networks/route-tables.ts";
import { wellFormed } from "../action.ts";
import { requestedInterfaceId } from "../network-interfaces/requested-interface.ts";

type Targets = Pick<CreateRouteRequest, "GatewayId" | "InstanceId" | "NetworkInterfaceId">;

export function checkOneTarget(request: Targets): void {
  const targets = [request.GatewayId, request.InstanceId, request.NetworkInterfaceId].filter(Boolean).length;
  if (targets !== 1) {
    throw new AwsError(
      targets === 0 ? "MissingParameter" : "InvalidParameterCombination",
      "The request must contain exactly one of gatewayId, networkInterfaceId or instanceId",
    );
  }
}

/** The id of the gateway or the interface that a route is to lead to. */
export function requestedTarget(request: Targets, table: RouteTable, cloud: Cloud): string {
  const { GatewayId: gatewayId } = request;
  const target = gatewayId ? cloud.internetGateways.find(gatewayId) : interfaceOf(request, cloud);
  if (!target) throw gatewayNotFound(gatewayId ?? "");
  if (target.vpcId !== table.vpcId)
    throw inOtherNetwork(table.id, `${gatewayId ? "network gateway" : "interface"} ${target.id}`);
  return target.id;
}

function interfaceOf(request: Targets, { instances, networkInterfaces }: Cloud) {
  if (!request.InstanceId) return networkInterfaces.get(requestedInterfaceId(request));
  const { id, state } = instances.get(wellFormed(instanceKind, request.InstanceId));
  if (state !== "running")
    throw invalidValue(`Invalid value '${id}' for instance ID. Instance is not in a VPC or is not running.`);
  return networkInterfaces.onlyOneOf(id);
}
