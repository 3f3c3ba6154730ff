import type { SecurityGroupRule } from "@aws-sdk/client-ec2";
import type { Rule } from "../../cloud/networks/security-group-rules.ts";
import { describeAction } from "../listing/describe-action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import type { Listing } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { ruleView } from "./rule-view.ts";

const listing: Listing<Rule, SecurityGroupRule> = {
  filters: { ...tagFilters, "group-id": column("groupId"), "security-group-rule-id": column("id") },
  paging: networkPaging("SecurityGroupRuleIds"),
  describe: ruleView,
};

export const describeSecurityGroupRules = describeAction("DescribeSecurityGroupRules", {
  ids: "SecurityGroupRuleIds",
  items: "SecurityGroupRules",
  from: (cloud) => cloud.securityGroupRules,
  listing,
});
