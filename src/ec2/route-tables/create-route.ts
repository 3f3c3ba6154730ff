import type { CreateRouteRequest } from "@aws-sdk/client-ec2";
import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { action, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedInterfaceId } from "../network-interfaces/requested-interface.ts";
import { requestedRoute } from "./requested-route.ts";

export const createRoute = action(
  "CreateRoute",
  { models: ["RouteTableId", "DestinationCidrBlock", "InstanceId", "NetworkInterfaceId"] },
  (request, cloud) => {
    const { tableId, destination } = requestedRoute(request);
    const targets = [request.InstanceId, request.NetworkInterfaceId].filter(Boolean).length;
    if (targets !== 1) {
      throw new AwsError(
        targets === 0 ? "MissingParameter" : "InvalidParameterCombination",
        "The request must contain exactly one of gatewayId, networkInterfaceId or instanceId",
      );
    }
    stopIfDryRun(request);
    const table = cloud.routeTables.get(tableId);
    const target = targetOf(request, cloud);
    if (target.vpcId !== table.vpcId) {
      throw invalidValue(`route table ${table.id} and interface ${target.id} belong to different networks`);
    }
    cloud.routeTables.addRoute(table, destination, target.id);
    return { Return: true };
  },
);

function targetOf(request: CreateRouteRequest, { instances, networkInterfaces }: Cloud) {
  if (!request.InstanceId) return networkInterfaces.get(requestedInterfaceId(request));
  const { id, state } = instances.get(wellFormed(instanceKind, request.InstanceId));
  if (state !== "running")
    throw invalidValue(`Invalid value '${id}' for instance ID. Instance is not in a VPC or is not running.`);
  return networkInterfaces.onlyOneOf(id);
}
