import type { Invariants } from "../area.ts";

export default {
  invariants: {
    *"a subnet or a VPC with an interface in it is never deleted"({ name, params, status, before }) {
      if (status !== 200 || (name !== "DeleteSubnet" && name !== "DeleteVpc")) return;
      for (const [id, { subnetId, vpcId }] of before.interfaces) {
        if (subnetId === params.SubnetId || vpcId === params.VpcId) yield `${id} was in it`;
      }
    },

    *"a default group is never deleted"({ name, params, status }) {
      if (name === "DeleteSecurityGroup" && params.GroupName === "default" && status === 200) yield "It was";
    },
  },
} satisfies Invariants;
