import type { Region } from "./catalogue/regions.ts";
import type { Cloud } from "./cloud.ts";
import { stockImages } from "./images/stock-images.ts";
import { ANYWHERE, subdivide } from "./networks/cidr.ts";

const DEFAULT_CIDR = "172.31.0.0/16";

/** Gives a region what a new AWS account finds there: a default VPC with its gateway and subnets, and stock images. */
export function openRegion(cloud: Cloud, region: Region): void {
  const { resources } = cloud;
  const vpc = cloud.vpcs.create({ region: region.name, cidr: DEFAULT_CIDR, isDefault: true });
  const gateway = cloud.internetGateways.create(region.name, { id: resources.fixedId("igw", vpc.id) });
  cloud.internetGateways.attach(gateway, vpc);
  for (const table of cloud.routeTables.ofVpc(vpc.id)) cloud.routeTables.addRoute(table, ANYWHERE, gateway.id);
  const blocks = subdivide(DEFAULT_CIDR, 20);
  for (const [i, zone] of region.zones.entries()) {
    cloud.subnets.create(
      vpc,
      { zone: zone.name, cidr: blocks[i] ?? DEFAULT_CIDR, isDefault: true, mapPublicIp: true },
      { id: resources.fixedId("subnet", zone.name) },
    );
  }
  for (const { id, ...image } of stockImages(region.name)) cloud.images.create(image, { id });
  cloud.snapshots.addStock(region.name);
}
