import { invalidValue } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";
import { Collection } from "../collection.ts";
import type { Tag } from "../tags/tags.ts";
import { ANYWHERE } from "./cidr.ts";
import { peerInOtherVpc, ruleExists, ruleKind, tooManyRules } from "./errors.ts";
import type { SecurityGroup } from "./security-groups.ts";

/** In each direction: the highest that AWS raises the quota to. */
const MOST_RULES = 1000;

/** Both ports are -1 for a protocol that has none. For ICMP they are the type and the code. */
export interface Traffic {
  protocol: string;
  fromPort: number;
  toPort: number;
}

export interface Permission extends Traffic {
  peerKind: "ipv4" | "ipv6" | "group";
  /** A block of addresses, or a group's id. */
  peer: string;
  description?: string;
}

export interface Rule extends Permission {
  id: string;
  region: string;
  groupId: string;
  isEgress: boolean;
}

export const ALL_TRAFFIC: Traffic = { protocol: "-1", fromPort: -1, toPort: -1 };

export const hasPorts = (protocol: string) => ["tcp", "udp", "icmp", "icmpv6"].includes(protocol);

/** A permission in the words of AWS's errors. Two with the same words are the same rule. */
function wordsOf({ peer, protocol, fromPort, toPort }: Permission): string {
  const [from, to] = [fromPort, toPort].map((port) => (port === -1 ? "ALL" : port));
  const ports = protocol.startsWith("icmp") ? `, type: ${from}, code: ${to}` : `, from port: ${from}, to port: ${to}`;
  return `peer: ${peer}, ${protocol === "-1" ? "ALL" : protocol.toUpperCase()}${hasPorts(protocol) ? ports : ""}, ALLOW`;
}

export class SecurityGroupRules extends Collection<Rule> {
  constructor(cloud: Cloud) {
    super(cloud, ruleKind, "security_group_rules", (rule) => rule.groupId);
  }

  ofGroup(groupId: string): Rule[] {
    return this.table.where("groupId = ? ORDER BY rowid").all(groupId);
  }

  /** A new group lets everything out, and a default group also lets its own members in. */
  addDefaults({ id: groupId, region, name }: SecurityGroup): void {
    const allow = (isEgress: boolean, peerKind: Rule["peerKind"], peer: string) =>
      this.add(
        { region, groupId, isEgress, ...ALL_TRAFFIC, peerKind, peer },
        { id: this.cloud.resources.fixedId("sgr", `${groupId}/${peer}`) },
      );
    allow(true, "ipv4", ANYWHERE);
    if (name === "default") allow(false, "group", groupId);
  }

  matching(groupId: string, isEgress: boolean, { protocol, fromPort, toPort, peer }: Permission): Rule | undefined {
    return this.table
      .where("groupId = ? AND isEgress = ? AND protocol = ? AND fromPort = ? AND toPort = ? AND peer = ?")
      .get(groupId, Number(isEgress), protocol, fromPort, toPort, peer);
  }

  authorize(group: SecurityGroup, isEgress: boolean, permissions: Permission[], tags: Tag[]): Rule[] {
    if (new Set(permissions.map(wordsOf)).size < permissions.length) {
      throw invalidValue("The same permission must not appear multiple times");
    }
    const present = this.ofGroup(group.id).filter((rule) => rule.isEgress === isEgress);
    if (present.length + permissions.length > MOST_RULES) throw tooManyRules();
    return permissions.map((permission) => {
      this.check(group, isEgress, permission);
      return this.add({ ...permission, region: group.region, groupId: group.id, isEgress }, { tags });
    });
  }

  modify(group: SecurityGroup, rule: Rule, permission: Permission): void {
    if (permission.peerKind !== rule.peerKind) {
      throw invalidValue(`Invalid rule type for security group rule '${rule.id}'. The type of its peer cannot change.`);
    }
    if (wordsOf(permission) !== wordsOf(rule)) this.check(group, rule.isEgress, permission);
    this.table.update(rule, permission);
  }

  delete(rule: Rule): void {
    this.remove(rule);
  }

  private check(group: SecurityGroup, isEgress: boolean, permission: Permission): void {
    const { peerKind, peer } = permission;
    if (peerKind === "group" && this.cloud.securityGroups.get(peer).vpcId !== group.vpcId) throw peerInOtherVpc();
    if (this.matching(group.id, isEgress, permission)) throw ruleExists(wordsOf(permission));
  }
}
