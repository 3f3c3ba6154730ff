import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { defaultGroupStays, groupExists, groupInUse, groupNameNotFound, securityGroupKind } from "./errors.ts";
import type { Vpc } from "./vpcs.ts";

export interface SecurityGroup {
  id: string;
  region: string;
  vpcId: string;
  name: string;
  description: string;
}

export class SecurityGroups extends Collection<SecurityGroup> {
  constructor(cloud: Cloud) {
    super(cloud, securityGroupKind, "security_groups");
  }

  create(vpc: Vpc, name: string, description: string, identity?: Identity): SecurityGroup {
    if (this.table.where("vpcId = ? AND lower(name) = lower(?)").get(vpc.id, name)) throw groupExists(name, vpc.id);
    const group = this.add({ region: vpc.region, vpcId: vpc.id, name, description }, identity);
    this.cloud.securityGroupRules.addDefaults(group);
    return group;
  }

  ofVpc(vpcId: string): SecurityGroup[] {
    return this.table.where("vpcId = ?").all(vpcId);
  }

  delete(group: SecurityGroup): void {
    const { networkInterfaces, securityGroupRules } = this.cloud;
    const { id } = group;
    if (group.name === "default") throw defaultGroupStays(id);
    const user =
      networkInterfaces.table.where("? IN (SELECT value FROM json_each(groupIds))").get(id) ??
      securityGroupRules.table.where("peer = ? AND groupId != peer").get(id);
    if (user) throw groupInUse(id);
    this.discard(group);
  }

  /** Removes a group with its rules, unchecked: the default one goes with its VPC. */
  discard(group: SecurityGroup): void {
    const { securityGroupRules } = this.cloud;
    for (const rule of securityGroupRules.ofGroup(group.id)) securityGroupRules.delete(rule);
    this.remove(group);
  }

  named(vpcId: string, name: string): SecurityGroup {
    const group = this.table.where("vpcId = ? AND name = ?").get(vpcId, name);
    if (!group) throw groupNameNotFound(name, vpcId);
    return group;
  }
}
