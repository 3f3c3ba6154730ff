import type { Zone } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { isUsable } from "../cloud/networks/addresses.ts";
import { cidrAround, overlaps, subdivide } from "../cloud/networks/cidr.ts";
import type { Subnet } from "../cloud/networks/subnets.ts";
import type { Vpc } from "../cloud/networks/vpcs.ts";
import { InputError } from "../input/input-error.ts";
import type { SeedInstance } from "./seed-schema.ts";

const PREFIXES = [20, 21, 22, 23, 24, 25, 26, 27, 28];
const MOST_DRAWS = 10_000;

/** A subnet of the zone with room for some addresses: the default one, or more of the default VPC once that is full. */
export function subnetWithRoom(cloud: Cloud, zone: Zone, addresses: number): Subnet {
  const [vpc] = cloud.vpcs.inRegion(zone.region);
  const subnets = vpc ? cloud.subnets.ofVpc(vpc.id) : [];
  const roomy = subnets.find((it) => it.zone === zone.name && it.freeAddresses >= addresses);
  if (roomy) return roomy;
  const cidr = vpc && subdivide(vpc.cidr, 20).find((block) => !subnets.some((it) => overlaps(it.cidr, block)));
  if (!vpc || !cidr) throw new InputError(`${zone.name} has no subnet with a free address`);
  return cloud.subnets.create(vpc, { zone: zone.name, cidr, isDefault: false, mapPublicIp: true });
}

/**
 * The zone's subnet that holds an address. Where there is none, it makes the largest that leaves room for the
 * addresses that the seed puts in other zones, in a VPC that has the block free or else in a new one.
 */
export function subnetAround(cloud: Cloud, zone: Zone, address: string, seeded: SeedInstance[]): Subnet {
  const present = cloud.subnets.inZone(zone.name).find((it) => isUsable(it.cidr, address));
  if (present) return present;

  const elsewhere = seeded.flatMap((it) => (it.zone !== zone.name && it.privateIp) || []);
  const blocks = PREFIXES.map((prefix) => cidrAround(address, prefix)).filter((cidr) => isUsable(cidr, address));
  const apart = blocks.filter((cidr) => !elsewhere.some((other) => overlaps(cidr, other)));
  const candidates = apart.length > 0 ? apart : blocks.slice(-1);
  const create = (vpc: Vpc, cidr: string) =>
    cloud.subnets.create(vpc, { zone: zone.name, cidr, isDefault: false, mapPublicIp: false });

  for (const vpc of cloud.vpcs.inRegion(zone.region).filter((it) => overlaps(it.cidr, address))) {
    const taken = cloud.subnets.ofVpc(vpc.id);
    const free = candidates.find((cidr) => !taken.some((it) => overlaps(it.cidr, cidr)));
    if (free) return create(vpc, free);
  }
  if (!candidates[0]) throw new InputError(`AWS reserves the address ${address} in every subnet`);
  return create(
    cloud.vpcs.create({ region: zone.region, cidr: cidrAround(address, 16), isDefault: false }),
    candidates[0],
  );
}

/** Claims a free address of the subnet that no other entry of the seed asks for. */
export function unclaimedAddress(cloud: Cloud, subnet: Subnet, claimed: Set<string>): string {
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const address = cloud.subnets.pickAddress(subnet, undefined);
    if (claimed.has(address)) continue;
    claimed.add(address);
    return address;
  }
  throw new InputError(`the subnet ${subnet.cidr} has no address left for a further network interface`);
}
