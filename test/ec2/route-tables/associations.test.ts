import { expect } from "vitest";
import { codeOf, test, where } from "../networks/network.ts";

test("a subnet has one route table, which stays while it is associated", async ({ ec2, VpcId }) => {
  const [main] = (await ec2.describeRouteTables(where({ "vpc-id": VpcId }))).RouteTables;
  const { SubnetId } = (await ec2.createSubnet({ VpcId, CidrBlock: "10.0.1.0/24" })).Subnet;
  const { RouteTableId } = (await ec2.createRouteTable({ VpcId })).RouteTable;
  const { AssociationId } = await ec2.associateRouteTable({ RouteTableId, SubnetId });
  expect((await ec2.describeRouteTables(where({ "association.subnet-id": SubnetId }))).RouteTables).toMatchObject([
    { RouteTableId, Associations: [{ RouteTableAssociationId: AssociationId, Main: false }] },
  ]);
  expect(await codeOf(ec2.associateRouteTable({ RouteTableId: main.RouteTableId, SubnetId }))).toBe(
    "Resource.AlreadyAssociated",
  );
  for (const id of [RouteTableId, main.RouteTableId]) {
    expect(await codeOf(ec2.deleteRouteTable({ RouteTableId: id }))).toBe("DependencyViolation");
  }
  expect(
    await codeOf(ec2.disassociateRouteTable({ AssociationId: main.Associations[0].RouteTableAssociationId })),
  ).toBe("InvalidParameterValue");

  await ec2.disassociateRouteTable({ AssociationId });
  await ec2.deleteRouteTable({ RouteTableId });
  expect(await codeOf(ec2.disassociateRouteTable({ AssociationId }))).toBe("InvalidAssociationID.NotFound");
});
