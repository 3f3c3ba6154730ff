import { Table } from "../../store/table.ts";
import { NotModelled } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { contains } from "./cidr.ts";
import {
  associationNotFound,
  hasDependencies,
  inOtherNetwork,
  localRoute,
  mainAssociationStays,
  noRouteToReplace,
  routeExists,
  routeNotFound,
  routeTableKind,
  routeWithinVpc,
  subnetAlreadyAssociated,
  tooManyRoutes,
} from "./errors.ts";
import type { Subnet } from "./subnets.ts";
import type { Vpc } from "./vpcs.ts";

const MOST_ROUTES = 500;

export interface RouteTable {
  id: string;
  region: string;
  vpcId: string;
  isMain: boolean;
}

/** A route that a client made. The local route follows from the VPC, and is not stored. */
export interface Route {
  routeTableId: string;
  destination: string;
  /** An interface or an internet gateway. It may have gone since, which makes the route a blackhole. */
  targetId: string;
}

export const mainAssociationId = (tableId: string) => tableId.replace("rtb-", "rtbassoc-");

export class RouteTables extends Collection<RouteTable> {
  private readonly routes: Table<Route, "routeTableId" | "destination">;

  constructor(cloud: Cloud) {
    super(cloud, routeTableKind, "route_tables");
    this.routes = new Table(cloud.store, "routes", {
      key: ["routeTableId", "destination"],
      about: (it) => [it.routeTableId],
    });
  }

  create(vpc: Vpc, isMain: boolean, identity?: Identity): RouteTable {
    return this.add({ region: vpc.region, vpcId: vpc.id, isMain }, identity);
  }

  ofVpc(vpcId: string): RouteTable[] {
    return this.table.where("vpcId = ? ORDER BY isMain DESC, id").all(vpcId);
  }

  delete(table: RouteTable): void {
    if (table.isMain || this.subnetsOf(table.id).length > 0) throw hasDependencies("routeTable", table.id);
    this.discard(table);
  }

  /** Removes a table with its routes, unchecked: the main one goes with its VPC. */
  discard(table: RouteTable): void {
    for (const route of this.routesOf(table.id)) this.routes.delete(route);
    this.remove(table);
  }

  subnetsOf(routeTableId: string): Subnet[] {
    return this.cloud.subnets.table.where("routeTableId = ? ORDER BY cidr").all(routeTableId);
  }

  /** Returns the association's id, which a repeat gets again. */
  associate(table: RouteTable, subnet: Subnet): string {
    if (subnet.vpcId !== table.vpcId) throw inOtherNetwork(table.id, `subnet ${subnet.id}`);
    if (subnet.routeTableId && subnet.routeTableId !== table.id) throw subnetAlreadyAssociated(table.id);
    const routeAssociationId = subnet.routeAssociationId ?? this.cloud.resources.newId("rtbassoc");
    this.cloud.subnets.table.update(subnet, { routeTableId: table.id, routeAssociationId });
    return routeAssociationId;
  }

  disassociate(associationId: string): void {
    const { subnets, region } = this.cloud;
    const mains = this.table.where("region = ? AND isMain").all(region.name);
    if (mains.some(({ id }) => mainAssociationId(id) === associationId)) throw mainAssociationStays(associationId);
    const subnet = subnets.table.where("routeAssociationId = ?").get(associationId);
    if (!subnet || !this.cloud.sees(subnet)) throw associationNotFound(associationId);
    subnets.table.update(subnet, { routeTableId: undefined, routeAssociationId: undefined });
  }

  routesOf(routeTableId: string): Route[] {
    return this.routes.where("routeTableId = ? ORDER BY destination").all(routeTableId);
  }

  /** Adding the very same route again changes nothing. */
  addRoute(table: RouteTable, destination: string, targetId: string): void {
    const { cidr } = this.cloud.vpcs.known(table.vpcId);
    const present = this.routes.get(table.id, destination);
    if (present?.targetId === targetId) return;
    if (present || destination === cidr) throw routeExists(destination);
    const isWithinVpc = contains(cidr, destination);
    if (isWithinVpc && !this.cloud.subnets.ofVpc(table.vpcId).some((subnet) => subnet.cidr === destination)) {
      throw routeWithinVpc();
    }
    if (this.routesOf(table.id).length >= MOST_ROUTES) throw tooManyRoutes();
    this.routes.insert({ routeTableId: table.id, destination, targetId });
  }

  replaceRoute(table: RouteTable, destination: string, targetId: string): void {
    if (destination === this.cloud.vpcs.known(table.vpcId).cidr) throw new NotModelled("replacing the local route");
    const route = this.routes.get(table.id, destination);
    if (!route) throw noRouteToReplace(destination);
    this.routes.update(route, { targetId });
  }

  deleteRoute(table: RouteTable, destination: string): void {
    if (destination === this.cloud.vpcs.known(table.vpcId).cidr) throw localRoute(destination, table.id);
    const route = this.routes.get(table.id, destination);
    if (!route) throw routeNotFound(destination, table.id);
    this.routes.delete(route);
  }
}
