import type { AuthorizeSecurityGroupIngressRequest } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { requestedGroup } from "./requested-group.ts";
import { requestedPermissions } from "./requested-permissions.ts";
import { ruleView } from "./rule-view.ts";

export function authorize(request: AuthorizeSecurityGroupIngressRequest, isEgress: boolean, cloud: Cloud) {
  const { "security-group-rule": tags } = requestedTags(request.TagSpecifications, "security-group-rule");
  const group = requestedGroup(request, cloud);
  const rules = cloud.securityGroupRules.authorize(group, isEgress, requestedPermissions(request, group, cloud), tags);
  return {
    Return: true,
    SecurityGroupRules: rules.map((rule) => ({ ...ruleView(rule, cloud), Tags: describeTagsOf(cloud, rule.id) })),
  };
}
