import type { Moves } from "../area.ts";
import { story } from "../story.ts";

/** It takes subnets and VPCs from interfaces, so it needs no view of its own, and never deletes what others need. */
export default {
  moves: {
    network: {
      weight: 1,
      play({ ec2, dice, world }) {
        const { subnetId: SubnetId, vpcId: VpcId } = dice.pick([...world.interfaces.values()]) ?? {};
        const rule = { GroupName: "web", IpProtocol: "tcp", FromPort: 22, ToPort: 22, CidrIp: "10.0.0.0/8" };
        const [name, params] = dice.pick([
          ["DeleteSubnet", { SubnetId }],
          ["DeleteVpc", { VpcId }],
          ["CreateSubnet", { VpcId, CidrBlock: `172.31.${dice.pick([0, 240, 241])}.0/${dice.pick([23, 24])}` }],
          ["CreateSecurityGroup", { GroupName: "web", GroupDescription: "web" }],
          ["DeleteSecurityGroup", { GroupName: dice.pick(["web", "default"]) }],
          ["AuthorizeSecurityGroupIngress", rule],
          ["RevokeSecurityGroupIngress", rule],
        ]);
        return ec2(name, params);
      },
    },
    vpc: story(async (ec2, { world, dice }) => {
      const VpcId = (await ec2("CreateVpc", { CidrBlock: "10.0.0.0/16" }))?.vpc.vpcId;
      if (!VpcId) return;
      await ec2("ModifyVpcAttribute", { VpcId, "EnableDnsHostnames.Value": true });
      await ec2("DescribeVpcAttribute", { VpcId, Attribute: "enableDnsHostnames" });
      const SubnetId = (await ec2("CreateSubnet", { VpcId, CidrBlock: "10.0.1.0/24" }))?.subnet.subnetId;
      await ec2("ModifySubnetAttribute", { SubnetId, "MapPublicIpOnLaunch.Value": true });
      const InternetGatewayId = (await ec2("CreateInternetGateway"))?.internetGateway.internetGatewayId;
      await ec2("AttachInternetGateway", { InternetGatewayId, VpcId });
      const RouteTableId = (await ec2("CreateRouteTable", { VpcId }))?.routeTable.routeTableId;
      const AssociationId = (await ec2("AssociateRouteTable", { RouteTableId, SubnetId }))?.associationId;
      const route = { RouteTableId, DestinationCidrBlock: "0.0.0.0/0" };
      await ec2("CreateRoute", { ...route, GatewayId: InternetGatewayId });
      const target = dice.chance(0.8)
        ? { GatewayId: InternetGatewayId }
        : { InstanceId: dice.idOf("i", world.instances) };
      await ec2("ReplaceRoute", { ...route, ...target });
      await ec2("DeleteRoute", route);
      await ec2("DisassociateRouteTable", { AssociationId });
      await ec2("DeleteRouteTable", { RouteTableId });
      await ec2("DetachInternetGateway", { InternetGatewayId, VpcId });
      await ec2("DeleteInternetGateway", { InternetGatewayId });
      await ec2("DeleteSubnet", { SubnetId });
      await ec2("DeleteVpc", { VpcId });
    }),
    group: story(async (ec2, { dice }) => {
      const GroupName = `group-${dice.between(1, 9)}`;
      const GroupId = (await ec2("CreateSecurityGroup", { GroupName, GroupDescription: "simulated" }))?.groupId;
      if (!GroupId) return;
      const under = (prefix, fields) =>
        Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${prefix}.${name}`, value]));
      const ports = { IpProtocol: "tcp", FromPort: 443, ToPort: 443 };
      const rule = { GroupId, ...under("IpPermissions.1", { ...ports, "IpRanges.1.CidrIp": "10.0.0.0/8" }) };
      for (const direction of ["Ingress", "Egress"]) {
        const answer = await ec2(`AuthorizeSecurityGroup${direction}`, rule);
        await ec2("ModifySecurityGroupRules", {
          GroupId,
          "SecurityGroupRule.1.SecurityGroupRuleId": answer?.securityGroupRuleSet[0].securityGroupRuleId,
          ...under("SecurityGroupRule.1.SecurityGroupRule", { ...ports, CidrIpv4: "10.0.0.0/8" }),
        });
        await ec2(`UpdateSecurityGroupRuleDescriptions${direction}`, {
          ...rule,
          "IpPermissions.1.IpRanges.1.Description": "web",
        });
        await ec2(`RevokeSecurityGroup${direction}`, rule);
      }
      await ec2("DeleteSecurityGroup", { GroupId });
    }),
  },
} satisfies Moves;
