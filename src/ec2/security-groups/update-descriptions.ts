import type { UpdateSecurityGroupRuleDescriptionsIngressRequest } from "@aws-sdk/client-ec2";
import { invalidCombination } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { ruleKind, ruleNotFound } from "../../cloud/networks/errors.ts";
import { required, wellFormed } from "../action.ts";
import { requestedGroup } from "./requested-group.ts";
import { checkedDescription, requestedPermissions } from "./requested-permissions.ts";

export function updateDescriptions(
  request: UpdateSecurityGroupRuleDescriptionsIngressRequest,
  isEgress: boolean,
  cloud: Cloud,
) {
  const { securityGroupRules: rules } = cloud;
  const { SecurityGroupRuleDescriptions: byId = [], IpPermissions } = request;
  if (byId.length > 0 && IpPermissions?.length) {
    throw invalidCombination(
      "The parameter ipPermissions cannot be used with the parameter securityGroupRuleDescriptions",
    );
  }
  const group = requestedGroup(request, cloud);
  for (const { SecurityGroupRuleId: id, Description } of byId) {
    const rule = rules.get(wellFormed(ruleKind, required(id, "securityGroupRuleId")));
    if (rule.groupId !== group.id || rule.isEgress !== isEgress) throw ruleKind.notFound([rule.id]);
    rules.table.update(rule, { description: checkedDescription(Description) });
  }
  for (const permission of byId.length > 0 ? [] : requestedPermissions({ IpPermissions }, group, cloud)) {
    const rule = rules.matching(group.id, isEgress, permission);
    if (!rule) throw ruleNotFound();
    rules.table.update(rule, { description: permission.description });
  }
  return { Return: true };
}
