import type { IpPermission, SecurityGroup as SdkGroup } from "@aws-sdk/client-ec2";
import { securityGroupKind } from "../../cloud/networks/errors.ts";
import type { SecurityGroup } from "../../cloud/networks/security-groups.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, type Filters, related, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { groupView } from "./group-view.ts";
import { groupsNamed } from "./requested-group.ts";

/** Each filter looks at all the rules of a direction, so two filters may be met by different rules. */
function ruleFilters(prefix: string, direction: string): Filters<SdkGroup> {
  const rule = (expression: string, condition = "TRUE") =>
    related("security_group_rules", "groupId")(`iif(${direction} AND ${condition}, ${expression}, NULL)`);
  const port = (name: string) => rule(`CAST(${name} AS TEXT)`, "protocol IN ('tcp', 'udp', 'icmp', 'icmpv6')");
  return {
    [`${prefix}.cidr`]: rule("peer", "peerKind = 'ipv4'"),
    [`${prefix}.from-port`]: port("fromPort"),
    [`${prefix}.group-id`]: rule("peer", "peerKind = 'group'"),
    [`${prefix}.group-name`]: rule("(SELECT name FROM security_groups WHERE id = peer)"),
    [`${prefix}.ipv6-cidr`]: rule("peer", "peerKind = 'ipv6'"),
    [`${prefix}.protocol`]: rule("protocol"),
    [`${prefix}.to-port`]: port("toPort"),
  };
}

const peerOwners = (permissions: IpPermission[] = []) =>
  permissions.flatMap((it) => it.UserIdGroupPairs ?? []).map((pair) => pair.UserId);

const listing: Listing<SecurityGroup, SdkGroup> = {
  filters: {
    ...tagFilters,
    ...ruleFilters("ip-permission", "NOT isEgress"),
    ...ruleFilters("egress.ip-permission", "isEgress"),
    description: column("description"),
    "egress.ip-permission.user-id": (it) => peerOwners(it.IpPermissionsEgress),
    "group-id": column("id"),
    "group-name": column("name"),
    "ip-permission.user-id": (it) => peerOwners(it.IpPermissions),
    "owner-id": (it) => it.OwnerId,
    "vpc-id": column("vpcId"),
  },
  paging: networkPaging("GroupIds"),
  describe: groupView,
};

export const describeSecurityGroups = action(
  "DescribeSecurityGroups",
  { models: ["GroupIds", "GroupNames", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = [
      ...allWellFormed(securityGroupKind, request.GroupIds),
      ...groupsNamed(request.GroupNames ?? [], cloud).map((group) => group.id),
    ];
    const { items, NextToken } = list(cloud, cloud.securityGroups, listing, request, ids);
    return { SecurityGroups: items, NextToken };
  },
);
