import type { RevokeSecurityGroupIngressRequest, RevokeSecurityGroupIngressResult } from "@aws-sdk/client-ec2";
import { invalidCombination } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { ruleKind, ruleNotFound } from "../../cloud/networks/errors.ts";
import type { Permission } from "../../cloud/networks/security-group-rules.ts";
import { allWellFormed } from "../action.ts";
import { requestedGroup } from "./requested-group.ts";
import { requestedPermissions } from "./requested-permissions.ts";
import { permissionsView, ruleView } from "./rule-view.ts";

export function revoke(
  request: RevokeSecurityGroupIngressRequest,
  isEgress: boolean,
  cloud: Cloud,
): RevokeSecurityGroupIngressResult {
  const { securityGroupRules: rules, vpcs } = cloud;
  const ids = allWellFormed(ruleKind, request.SecurityGroupRuleIds);
  if (ids.length > 0 && (request.IpPermissions?.length || request.IpProtocol))
    throw invalidCombination("The parameter ipPermissions cannot be used with the parameter securityGroupRuleIds");
  const group = requestedGroup(request, cloud);
  const revoked = rules.getAll(ids);
  const foreign = revoked.find((rule) => rule.groupId !== group.id || rule.isEgress !== isEgress);
  if (foreign) throw ruleKind.notFound([foreign.id]);

  const unknown: Permission[] = [];
  for (const permission of ids.length > 0 ? [] : requestedPermissions(request, group, cloud)) {
    const rule = rules.matching(group.id, isEgress, permission);
    if (!rule) unknown.push(permission);
    else if (!revoked.some(({ id }) => id === rule.id)) revoked.push(rule);
  }
  // In a default VPC, AWS lists the rules that it did not find and revokes the rest.
  if (unknown.length > 0 && !vpcs.known(group.vpcId).isDefault) throw ruleNotFound();

  const RevokedSecurityGroupRules = revoked.map((rule) => {
    const { ReferencedGroupInfo, ...view } = ruleView(rule, cloud);
    return { ...view, ReferencedGroupId: ReferencedGroupInfo?.GroupId };
  });
  for (const rule of revoked) rules.delete(rule);
  return {
    Return: true,
    RevokedSecurityGroupRules,
    UnknownIpPermissions: unknown.length > 0 ? permissionsView(unknown, cloud) : undefined,
  };
}
