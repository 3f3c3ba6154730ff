import { expect } from "vitest";
import { test as base, refusal } from "../../support/fixtures.ts";

const PODS = "100.96.1.0/24";

const test = base.extend({
  table: async ({ cloud: { ec2 } }, use) => {
    const { RouteTableId } = (await ec2.describeRouteTables()).RouteTables[0];
    await use({
      add: (DestinationCidrBlock, InstanceId) => ec2.createRoute({ RouteTableId, DestinationCidrBlock, InstanceId }),
      remove: (DestinationCidrBlock) => ec2.deleteRoute({ RouteTableId, DestinationCidrBlock }),
      routes: async () => (await ec2.describeRouteTables({ RouteTableIds: [RouteTableId] })).RouteTables[0].Routes,
    });
  },
});

test("a route is a blackhole while its instance is stopped, and once it has ended", async ({ cloud, table }) => {
  const node = await cloud.node();
  await table.add("100.96.1.7/24", node);
  const after = async (action) => {
    await cloud.ec2[action]({ InstanceIds: [node] });
    await cloud.settle();
    const { DestinationCidrBlock, State, InstanceId } = (await table.routes()).at(-1);
    return [DestinationCidrBlock, State, InstanceId];
  };

  expect(await after("stopInstances")).toEqual([PODS, "blackhole", node]);
  expect(await after("startInstances")).toEqual([PODS, "active", node]);
  expect(await after("terminateInstances")).toEqual([PODS, "blackhole", undefined]);
  await table.remove(PODS);
  expect(await table.routes()).toMatchObject([{ GatewayId: "local" }, { DestinationCidrBlock: "0.0.0.0/0" }]);
});

test("a route needs a free destination and one clear target", async ({ cloud, table }) => {
  const node = await cloud.node();
  const codeOf = async (call) => (await refusal(call)).code;
  await table.add(PODS, node);

  expect(await codeOf(table.add(PODS, await cloud.node()))).toBe("RouteAlreadyExists");
  expect(await codeOf(table.add("pods", node))).toBe("InvalidParameterValue");
  expect(await codeOf(table.add("172.31.0.0/28", node))).toBe("InvalidParameterValue");
  expect(await codeOf(table.add("0.0.0.0/0"))).toBe("MissingParameter");
  expect(await codeOf(table.add("0.0.0.0/0", await cloud.node("m5.large", { networkInterfaces: 2 })))).toBe(
    "InvalidInstanceID",
  );
  expect(await codeOf(table.remove("100.96.9.0/24"))).toBe("InvalidRoute.NotFound");
  expect(await codeOf(table.remove("172.31.0.0/16"))).toBe("InvalidParameterValue");
  expect(await table.routes()).toHaveLength(3);
});
