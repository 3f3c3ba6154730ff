import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { isNetworkSized } from "./cidr.ts";
import { hasDependencies, noDefaultVpc, outOfRange, vpcKind } from "./errors.ts";

export interface Vpc {
  id: string;
  region: string;
  cidr: string;
  isDefault: boolean;
  enableDnsSupport: boolean;
  enableDnsHostnames: boolean;
  enableNetworkAddressUsageMetrics: boolean;
}

export class Vpcs extends Collection<Vpc> {
  constructor(cloud: Cloud) {
    super(cloud, vpcKind, "vpcs");
  }

  /** A VPC with its default security group, its main route table and its default network ACL. */
  create(fields: Pick<Vpc, "region" | "cidr" | "isDefault">, identity?: Identity): Vpc {
    const { resources, securityGroups, routeTables, networkAcls } = this.cloud;
    if (!isNetworkSized(fields.cidr)) throw outOfRange("Vpc", fields.cidr);
    const vpc = this.add(
      {
        ...fields,
        enableDnsSupport: true,
        enableDnsHostnames: fields.isDefault,
        enableNetworkAddressUsageMetrics: false,
      },
      fields.isDefault ? { id: resources.fixedId("vpc", fields.region) } : identity,
    );
    securityGroups.create(vpc, "default", "default VPC security group", { id: resources.fixedId("sg", vpc.id) });
    routeTables.create(vpc, true, { id: resources.fixedId("rtb", vpc.id) });
    networkAcls.createDefault(vpc);
    return vpc;
  }

  /** What came with the VPC goes with it. Anything else in it must have gone before. */
  delete(vpc: Vpc): void {
    const { subnets, securityGroups, routeTables, networkAcls, internetGateways } = this.cloud;
    const [groups, tables] = [securityGroups.ofVpc(vpc.id), routeTables.ofVpc(vpc.id)];
    if (groups.length > 1 || tables.length > 1 || subnets.ofVpc(vpc.id).length > 0 || internetGateways.ofVpc(vpc.id)) {
      throw hasDependencies("vpc", vpc.id);
    }
    for (const group of groups) securityGroups.discard(group);
    for (const table of tables) routeTables.discard(table);
    networkAcls.discardAllOf(vpc);
    this.remove(vpc);
  }

  inRegion(region: string): Vpc[] {
    return this.table.where("region = ? ORDER BY isDefault DESC, id").all(region);
  }

  /** The VPC of a request that names none. */
  getDefault(): Vpc {
    const [vpc] = this.inRegion(this.cloud.region.name);
    if (!vpc?.isDefault) throw noDefaultVpc();
    return vpc;
  }
}
