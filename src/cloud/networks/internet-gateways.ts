import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import {
  gatewayAlreadyAttached,
  gatewayNotAttached,
  hasDependencies,
  internetGatewayKind,
  publicAddressesMapped,
  vpcHasGateway,
} from "./errors.ts";
import type { Vpc } from "./vpcs.ts";

export interface InternetGateway {
  id: string;
  region: string;
  /** There only while it is attached. */
  vpcId?: string;
}

export class InternetGateways extends Collection<InternetGateway> {
  constructor(cloud: Cloud) {
    super(cloud, internetGatewayKind, "internet_gateways");
  }

  create(region: string, identity?: Identity): InternetGateway {
    return this.add({ region }, identity);
  }

  ofVpc(vpcId: string): InternetGateway | undefined {
    return this.table.where("vpcId = ?").get(vpcId);
  }

  attach(gateway: InternetGateway, vpc: Vpc): void {
    if (gateway.vpcId) throw gatewayAlreadyAttached(gateway.id, gateway.vpcId);
    if (this.ofVpc(vpc.id)) throw vpcHasGateway(vpc.id);
    this.table.update(gateway, { vpcId: vpc.id });
  }

  detach(gateway: InternetGateway, vpcId: string): void {
    if (gateway.vpcId !== vpcId) throw gatewayNotAttached(gateway.id, vpcId);
    if (this.cloud.instances.table.where("publicIp NOT NULL AND vpcId = ?").get(vpcId))
      throw publicAddressesMapped(vpcId);
    this.table.update(gateway, { vpcId: undefined });
  }

  delete(gateway: InternetGateway): void {
    if (gateway.vpcId) throw hasDependencies("internetGateway", gateway.id);
    this.remove(gateway);
  }
}
