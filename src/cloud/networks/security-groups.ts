import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { groupNameNotFound, securityGroupKind } from "./errors.ts";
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
    return this.add({ region: vpc.region, vpcId: vpc.id, name, description }, identity);
  }

  named(vpcId: string, name: string): SecurityGroup {
    const group = this.table.where("vpcId = ? AND name = ?").get(vpcId, name);
    if (!group) throw groupNameNotFound(name, vpcId);
    return group;
  }
}
