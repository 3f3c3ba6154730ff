import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { vpcKind } from "./errors.ts";

export interface Vpc {
  id: string;
  region: string;
  cidr: string;
  isDefault: boolean;
}

export class Vpcs extends Collection<Vpc> {
  constructor(cloud: Cloud) {
    super(cloud, vpcKind, "vpcs");
  }

  /** A VPC with its default security group and its main route table. */
  create(fields: Omit<Vpc, "id">, identity?: Identity): Vpc {
    const { resources, securityGroups, routeTables } = this.cloud;
    const vpc = this.add(fields, fields.isDefault ? { id: resources.fixedId("vpc", fields.region) } : identity);
    securityGroups.create(vpc, "default", "default VPC security group", { id: resources.fixedId("sg", vpc.id) });
    routeTables.create(vpc, true, { id: resources.fixedId("rtb", vpc.id) });
    return vpc;
  }

  inRegion(region: string): Vpc[] {
    return this.table.where("region = ? ORDER BY isDefault DESC, id").all(region);
  }
}
