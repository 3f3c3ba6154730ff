import { expect } from "vitest";
import { codeOf, test, where } from "../networks/network.ts";

test("a gateway serves one VPC, and a route to it is a blackhole once it is detached", async ({ ec2, VpcId }) => {
  const create = async () => (await ec2.createInternetGateway()).InternetGateway.InternetGatewayId;
  const [InternetGatewayId, other] = [await create(), await create()];
  const pair = { InternetGatewayId, VpcId };
  const [{ RouteTableId }] = (await ec2.describeRouteTables(where({ "vpc-id": VpcId }))).RouteTables;
  const route = { RouteTableId, DestinationCidrBlock: "0.0.0.0/0", GatewayId: InternetGatewayId };
  const routed = async () =>
    (await ec2.describeRouteTables({ RouteTableIds: [RouteTableId] })).RouteTables[0].Routes[1];
  expect(await codeOf(ec2.createRoute(route))).toBe("InvalidParameterValue");
  expect(await codeOf(ec2.detachInternetGateway(pair))).toBe("Gateway.NotAttached");

  await ec2.attachInternetGateway(pair);
  expect(await codeOf(ec2.replaceRoute(route))).toBe("InvalidParameterValue");
  await ec2.createRoute(route);
  expect((await ec2.describeInternetGateways(where({ "attachment.vpc-id": VpcId }))).InternetGateways).toMatchObject([
    { InternetGatewayId, Attachments: [{ State: "available" }] },
  ]);
  expect(await codeOf(ec2.attachInternetGateway(pair))).toBe("Resource.AlreadyAssociated");
  expect(await codeOf(ec2.attachInternetGateway({ InternetGatewayId: other, VpcId }))).toBe("InvalidParameterValue");
  expect(await codeOf(ec2.deleteInternetGateway({ InternetGatewayId }))).toBe("DependencyViolation");
  expect(await codeOf(ec2.deleteVpc({ VpcId }))).toBe("DependencyViolation");

  await ec2.detachInternetGateway(pair);
  await ec2.deleteInternetGateway({ InternetGatewayId });
  expect(await routed()).toMatchObject({ GatewayId: InternetGatewayId, State: "blackhole" });
  await ec2.attachInternetGateway({ InternetGatewayId: other, VpcId });
  await ec2.replaceRoute({ ...route, GatewayId: other });
  expect(await routed()).toMatchObject({ GatewayId: other, State: "active" });
});
