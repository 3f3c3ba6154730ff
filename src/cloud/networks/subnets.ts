import { isIPv4 } from "node:net";
import { Table } from "../../store/table.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { isUsable, randomAddress, usableAddresses } from "./addresses.ts";
import { contains, isNetworkSized, overlaps } from "./cidr.ts";
import {
  addressInUse,
  addressOutsideSubnet,
  addressReserved,
  hasDependencies,
  noFreeAddress,
  outOfRange,
  subnetConflict,
  subnetKind,
} from "./errors.ts";
import type { Vpc } from "./vpcs.ts";

export interface Subnet {
  id: string;
  region: string;
  zone: string;
  vpcId: string;
  cidr: string;
  isDefault: boolean;
  mapPublicIp: boolean;
  freeAddresses: number;
  /** Without these, the subnet follows its VPC's main route table. */
  routeTableId?: string;
  routeAssociationId?: string;
}

interface Address {
  subnetId: string;
  address: string;
  interfaceId: string;
}

/** Subnets, and the private addresses that they hand out. */
export class Subnets extends Collection<Subnet> {
  private readonly addresses: Table<Address, "subnetId" | "address">;

  constructor(cloud: Cloud) {
    super(cloud, subnetKind, "subnets");
    this.addresses = new Table(cloud.store, "addresses", {
      key: ["subnetId", "address"],
      about: (it) => [it.interfaceId],
    });
  }

  create(vpc: Vpc, fields: Pick<Subnet, "zone" | "cidr" | "isDefault" | "mapPublicIp">, identity?: Identity): Subnet {
    const { cidr } = fields;
    if (!isNetworkSized(cidr) || !contains(vpc.cidr, cidr)) throw outOfRange("Subnet", cidr);
    // Default subnets are cut apart from one block, and made at every reset.
    if (!fields.isDefault && this.ofVpc(vpc.id).some((it) => overlaps(it.cidr, cidr))) throw subnetConflict(cidr);
    return this.add(
      { ...fields, region: vpc.region, vpcId: vpc.id, freeAddresses: usableAddresses(fields.cidr).size },
      identity,
    );
  }

  delete(subnet: Subnet): void {
    if (this.addresses.where("subnetId = ?").get(subnet.id)) throw hasDependencies("subnet", subnet.id);
    this.remove(subnet);
  }

  ofVpc(vpcId: string): Subnet[] {
    return this.table.where("vpcId = ? ORDER BY cidr").all(vpcId);
  }

  /** The zone's subnets, its default first. */
  inZone(zone: string): Subnet[] {
    return this.table.where("zone = ? ORDER BY isDefault DESC, cidr, id").all(zone);
  }

  /** The address that was asked for, if it can be had, or else any free one. */
  pickAddress(subnet: Subnet, asked?: string): string {
    const isFree = (address: string) => !this.addresses.get(subnet.id, address);
    if (asked === undefined) {
      const address = randomAddress(usableAddresses(subnet.cidr), this.cloud.random.fraction("privateIp"), isFree);
      if (!address) throw noFreeAddress();
      return address;
    }
    if (!isIPv4(asked) || !overlaps(subnet.cidr, asked)) throw addressOutsideSubnet(asked);
    if (!isUsable(subnet.cidr, asked)) throw addressReserved(asked);
    if (!isFree(asked)) throw addressInUse(asked);
    return asked;
  }

  assign(subnetId: string, address: string, interfaceId: string): void {
    this.addresses.insert({ subnetId, address, interfaceId });
    this.count(subnetId, -1);
  }

  release(subnetId: string, address: string): void {
    this.addresses.delete({ subnetId, address });
    this.count(subnetId, 1);
  }

  private count(id: string, change: number): void {
    this.table.update({ id }, { freeAddresses: this.known(id).freeAddresses + change });
  }
}
