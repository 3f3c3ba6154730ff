import { ruleKind } from "../../cloud/networks/errors.ts";
import { action, required, wellFormed } from "../action.ts";
import { requestedGroup } from "./requested-group.ts";
import { permissionOf } from "./requested-permissions.ts";

const MEMBERS = ["IpProtocol", "FromPort", "ToPort", "CidrIpv4", "CidrIpv6", "ReferencedGroupId", "Description"];

export const modifySecurityGroupRules = action(
  "ModifySecurityGroupRules",
  {
    models: [
      "GroupId",
      "SecurityGroupRules.SecurityGroupRuleId",
      ...MEMBERS.map((it) => `SecurityGroupRules.SecurityGroupRule.${it}` as const),
    ],
  },
  (request, cloud) => {
    const { securityGroupRules: rules } = cloud;
    const updates = required(request.SecurityGroupRules, "securityGroupRule");
    const group = requestedGroup(request, cloud);
    for (const { SecurityGroupRuleId: id, SecurityGroupRule: asked } of updates) {
      const rule = rules.get(wellFormed(ruleKind, required(id, "securityGroupRuleId")));
      if (rule.groupId !== group.id) throw ruleKind.notFound([rule.id]);
      rules.modify(group, rule, permissionOf(required(asked, "securityGroupRule")));
    }
    return { Return: true };
  },
);
