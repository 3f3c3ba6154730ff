import type { Cloud } from "../cloud.ts";
import { Collection } from "../collection.ts";
import { networkAclKind } from "./errors.ts";
import type { Vpc } from "./vpcs.ts";

/** A VPC's default ACL. Its entries never change and it covers every subnet, so neither is stored. */
export interface NetworkAcl {
  id: string;
  region: string;
  vpcId: string;
}

export class NetworkAcls extends Collection<NetworkAcl> {
  constructor(cloud: Cloud) {
    super(cloud, networkAclKind, "network_acls");
  }

  createDefault({ id: vpcId, region }: Vpc): void {
    this.add({ region, vpcId }, { id: this.cloud.resources.fixedId("acl", vpcId) });
  }

  discardAllOf(vpc: Vpc): void {
    for (const acl of this.table.where("vpcId = ?").all(vpc.id)) this.remove(acl);
  }
}
