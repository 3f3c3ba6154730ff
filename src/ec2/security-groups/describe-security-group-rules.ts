import type { SecurityGroupRule } from "@aws-sdk/client-ec2";
import { ruleKind } from "../../cloud/networks/errors.ts";
import type { Rule } from "../../cloud/networks/security-group-rules.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { ruleView } from "./rule-view.ts";

const listing: Listing<Rule, SecurityGroupRule> = {
  filters: { ...tagFilters, "group-id": column("groupId"), "security-group-rule-id": column("id") },
  paging: networkPaging("SecurityGroupRuleIds"),
  describe: ruleView,
};

export const describeSecurityGroupRules = action(
  "DescribeSecurityGroupRules",
  { models: ["SecurityGroupRuleIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(ruleKind, request.SecurityGroupRuleIds);
    const { items, NextToken } = list(cloud, cloud.securityGroupRules, listing, request, ids);
    return { SecurityGroupRules: items, NextToken };
  },
);
