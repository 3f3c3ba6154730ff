import type { Moves } from "../area.ts";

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
  },
} satisfies Moves;
