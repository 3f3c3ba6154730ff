import type {
  AuthorizeSecurityGroupIngressRequest,
  IpPermission,
  SecurityGroupRuleRequest,
  UserIdGroupPair,
} from "@aws-sdk/client-ec2";
import { invalidCombination, invalidValue, NotModelled } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { canonicalCidr, canonicalIpv6Cidr } from "../../cloud/networks/cidr.ts";
import { securityGroupKind } from "../../cloud/networks/errors.ts";
import { ALL_TRAFFIC, hasPorts, type Permission, type Traffic } from "../../cloud/networks/security-group-rules.ts";
import type { SecurityGroup } from "../../cloud/networks/security-groups.ts";
import { required, wellFormed } from "../action.ts";
import { ALLOWED_TEXT, isAllowedText } from "./allowed-text.ts";

const PROTOCOL_NAMES = new Map([
  ["all", "-1"],
  ["1", "icmp"],
  ["6", "tcp"],
  ["17", "udp"],
  ["58", "icmpv6"],
]);

/** What a source group's name grants where it comes without a protocol. */
const WHOLE_PROTOCOLS = [
  { IpProtocol: "tcp", FromPort: 0, ToPort: 65_535 },
  { IpProtocol: "udp", FromPort: 0, ToPort: 65_535 },
  { IpProtocol: "icmp", FromPort: -1, ToPort: -1 },
];

/** The parameters that spell out rules in either direction. */
export const PERMISSION_PARAMETERS = [
  "IpPermissions.IpProtocol",
  "IpPermissions.FromPort",
  "IpPermissions.ToPort",
  "IpPermissions.IpRanges",
  "IpPermissions.Ipv6Ranges",
  "IpPermissions.UserIdGroupPairs.GroupId",
  "IpPermissions.UserIdGroupPairs.GroupName",
  "IpPermissions.UserIdGroupPairs.UserId",
  "IpPermissions.UserIdGroupPairs.Description",
] as const;

/** Ingress alone also takes a group's name, and one rule in flat parameters. */
export const INGRESS_PARAMETERS = [
  "GroupName",
  "IpProtocol",
  "FromPort",
  "ToPort",
  "CidrIp",
  "SourceSecurityGroupName",
] as const;

/** The rules that a request spells out, one for each peer: in a list, or in the older flat parameters. */
export function requestedPermissions(
  request: AuthorizeSecurityGroupIngressRequest,
  group: SecurityGroup,
  cloud: Cloud,
): Permission[] {
  const { IpPermissions: listed = [], IpProtocol, FromPort, ToPort, CidrIp, SourceSecurityGroupName: name } = request;
  const isFlat = [IpProtocol, FromPort, ToPort, CidrIp, name].some((it) => it !== undefined);
  if (isFlat && listed.length > 0)
    throw invalidCombination("The parameter ipPermissions cannot be used with the parameters of a single rule");
  const flat: IpPermission[] = name
    ? (IpProtocol ? [{ IpProtocol, FromPort, ToPort }] : WHOLE_PROTOCOLS).map((it) => ({
        ...it,
        UserIdGroupPairs: [{ GroupName: name }],
      }))
    : [{ IpProtocol, FromPort, ToPort, IpRanges: CidrIp ? [{ CidrIp }] : [] }];
  if (name && CidrIp)
    throw invalidCombination("The parameter cidrIp cannot be used with the parameter sourceSecurityGroupName");

  const idOf = ({ GroupId, GroupName, UserId }: UserIdGroupPair) => {
    if (UserId && UserId !== cloud.accountId) throw new NotModelled("rules for the groups of other accounts");
    return GroupId || cloud.securityGroups.named(group.vpcId, required(GroupName, "groupName or groupId")).id;
  };
  const permissions = (isFlat ? flat : listed).flatMap(
    ({ IpRanges = [], Ipv6Ranges = [], UserIdGroupPairs = [], ...traffic }) =>
      [
        ...IpRanges.map(({ CidrIp, Description }) => ({ CidrIpv4: CidrIp, Description })),
        ...Ipv6Ranges,
        ...UserIdGroupPairs.map((pair) => ({ ReferencedGroupId: idOf(pair), Description: pair.Description })),
      ].map((peer) => permissionOf({ ...traffic, ...peer })),
  );
  return required(permissions, "ipPermissions");
}

export const permissionOf = (rule: SecurityGroupRuleRequest): Permission => ({
  ...trafficOf(rule),
  ...peerOf(rule),
  description: checkedDescription(rule.Description),
});

export function checkedDescription(text = ""): string | undefined {
  if (!isAllowedText(text))
    throw invalidValue(`Invalid rule description. Valid descriptions are strings ${ALLOWED_TEXT}`);
  return text || undefined;
}

function peerOf({
  CidrIpv4,
  CidrIpv6,
  ReferencedGroupId,
}: SecurityGroupRuleRequest): Pick<Permission, "peerKind" | "peer"> {
  if ([CidrIpv4, CidrIpv6, ReferencedGroupId].filter(Boolean).length > 1)
    throw invalidCombination("Only one of cidrIpv4, cidrIpv6, prefixListId or referencedGroupId can be specified");
  if (ReferencedGroupId) return { peerKind: "group", peer: wellFormed(securityGroupKind, ReferencedGroupId) };
  const asked = required(CidrIpv6 || CidrIpv4, "cidrIpv4, cidrIpv6 or referencedGroupId");
  const peer = CidrIpv6 ? canonicalIpv6Cidr(asked) : canonicalCidr(asked);
  if (!peer) throw invalidValue(`CIDR block ${asked} is malformed`);
  return { peerKind: CidrIpv6 ? "ipv6" : "ipv4", peer };
}

function trafficOf({ IpProtocol, FromPort, ToPort }: SecurityGroupRuleRequest): Traffic {
  const asked = required(IpProtocol, "ipProtocol").toLowerCase();
  const protocol = PROTOCOL_NAMES.get(asked) ?? asked;
  if (!hasPorts(protocol)) {
    if (!/^(-1|0|[1-9]\d*)$/.test(protocol) || Number(protocol) > 255)
      throw invalidValue(`Invalid value '${IpProtocol}' for IP protocol. Unknown protocol.`);
    return { ...ALL_TRAFFIC, protocol };
  }
  const isIcmp = protocol.startsWith("icmp");
  if (protocol !== "icmpv6" && (FromPort === undefined || ToPort === undefined)) {
    throw invalidValue(
      `Invalid value for portRange. Must specify both from and to ports with ${isIcmp ? "ICMP" : "TCP/UDP"}.`,
    );
  }
  const [fromPort, toPort] = [FromPort ?? -1, ToPort ?? -1];
  if (isIcmp) {
    for (const [name, value] of [
      ["type", fromPort],
      ["code", toPort],
    ] as const) {
      if (value < -1 || value > 255) throw invalidValue(`ICMP ${name} (${value}) out of range`);
    }
    if (fromPort === -1 && toPort !== -1) throw invalidValue("ICMP code must be -1 when the ICMP type is -1");
  } else {
    const wrong = [fromPort, toPort].find((port) => port < 0 || port > 65_535);
    if (wrong !== undefined)
      throw invalidValue(`TCP/UDP (${wrong === fromPort ? "from" : "to"}) port (${wrong}) out of range`);
    if (fromPort > toPort) throw invalidValue(`Invalid TCP/UDP port range(${fromPort}:${toPort})`);
  }
  return { protocol, fromPort, toPort };
}
