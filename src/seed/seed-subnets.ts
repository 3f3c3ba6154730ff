import type { Zone } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { isUsable } from "../cloud/networks/addresses.ts";
import { cidrAround, contains, overlaps, subdivide } from "../cloud/networks/cidr.ts";
import type { Subnet } from "../cloud/networks/subnets.ts";
import type { Vpc } from "../cloud/networks/vpcs.ts";
import { InputError } from "../input/input-error.ts";
import type { SeedInstance } from "./seed-schema.ts";

const PREFIXES = [20, 21, 22, 23, 24, 25, 26, 27, 28];
const SPARE_CIDR = "172.30.0.0/16";
const MOST_DRAWS = 10_000;

/**
 * A subnet of the zone with room for some addresses: the default one, or more of the default VPC once that is full.
 * Where clients have deleted or filled the default VPC, seeds keep to a VPC of their own.
 */
export function subnetWithRoom(cloud: Cloud, zone: Zone, addresses: number): Subnet {
  const roomIn = (vpc: Vpc) => {
    const subnets = cloud.subnets.ofVpc(vpc.id);
    const roomy = subnets.find((it) => it.zone === zone.name && it.freeAddresses >= addresses);
    if (roomy) return roomy;
    const cidr = subdivide(vpc.cidr, 20).find((block) => !subnets.some((it) => overlaps(it.cidr, block)));
    return cidr && cloud.subnets.create(vpc, { zone: zone.name, cidr, isDefault: false, mapPublicIp: true });
  };
  const [first] = cloud.vpcs.inRegion(zone.region);
  const subnet = (first?.isDefault && roomIn(first)) || roomIn(spareVpc(cloud, zone.region));
  if (!subnet) throw new InputError(`${zone.name} has no subnet with a free address`);
  return subnet;
}

function spareVpc({ vpcs, resources }: Cloud, region: string): Vpc {
  const id = resources.fixedId("vpc", `${region}/seeds`);
  return vpcs.table.get(id) ?? vpcs.create({ region, cidr: SPARE_CIDR, isDefault: false }, { id });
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
    const free = candidates.find((cidr) => contains(vpc.cidr, cidr) && !taken.some((it) => overlaps(it.cidr, cidr)));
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
