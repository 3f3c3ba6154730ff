import type { IpPermission, SecurityGroupRule } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { hasPorts, type Permission, type Rule } from "../../cloud/networks/security-group-rules.ts";
import { describeTagsOf } from "../tags/tag-view.ts";

export const ruleView = ({ id, peerKind, peer, ...rule }: Rule, cloud: Cloud): SecurityGroupRule => ({
  SecurityGroupRuleId: id,
  SecurityGroupRuleArn: `arn:aws:ec2:${rule.region}:${cloud.accountId}:security-group-rule/${id}`,
  GroupId: rule.groupId,
  GroupOwnerId: cloud.accountId,
  IsEgress: rule.isEgress,
  IpProtocol: rule.protocol,
  FromPort: rule.fromPort,
  ToPort: rule.toPort,
  CidrIpv4: peerKind === "ipv4" ? peer : undefined,
  CidrIpv6: peerKind === "ipv6" ? peer : undefined,
  ReferencedGroupInfo: peerKind === "group" ? { GroupId: peer, UserId: cloud.accountId } : undefined,
  Description: rule.description,
  Tags: describeTagsOf(cloud, id) ?? [],
});

/** Rules as a group lists them: those for the same protocol and ports share an entry. */
export function permissionsView(permissions: Permission[], cloud: Cloud): IpPermission[] {
  const entries = new Map<string, IpPermission>();
  for (const { protocol, fromPort, toPort, peerKind, peer, description: Description } of permissions) {
    const key = `${protocol} ${fromPort} ${toPort}`;
    const entry = entries.get(key) ?? {
      IpProtocol: protocol,
      ...(hasPorts(protocol) && { FromPort: fromPort, ToPort: toPort }),
      UserIdGroupPairs: [],
      IpRanges: [],
      Ipv6Ranges: [],
      PrefixListIds: [],
    };
    entries.set(key, entry);
    if (peerKind === "ipv4") entry.IpRanges?.push({ CidrIp: peer, Description });
    else if (peerKind === "ipv6") entry.Ipv6Ranges?.push({ CidrIpv6: peer, Description });
    else entry.UserIdGroupPairs?.push({ GroupId: peer, UserId: cloud.accountId, Description });
  }
  return [...entries.values()];
}
