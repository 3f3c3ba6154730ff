import { Table } from "../../store/table.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { blockOf, overlaps } from "./cidr.ts";
import { localRoute, routeExists, routeNotFound, routeTableKind, routeWithinVpc, tooManyRoutes } from "./errors.ts";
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
  /** It may have gone since, which makes the route a blackhole. */
  targetId: string;
}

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

  routesOf(routeTableId: string): Route[] {
    return this.routes.where("routeTableId = ? ORDER BY destination").all(routeTableId);
  }

  /** Adding the very same route again changes nothing. */
  addRoute(table: RouteTable, destination: string, targetId: string): void {
    const { cidr } = this.cloud.vpcs.known(table.vpcId);
    const present = this.routes.get(table.id, destination);
    if (present?.targetId === targetId) return;
    if (present || destination === cidr) throw routeExists(destination);
    const isWithinVpc = overlaps(cidr, destination) && blockOf(destination).size < blockOf(cidr).size;
    if (isWithinVpc && !this.cloud.subnets.ofVpc(table.vpcId).some((subnet) => subnet.cidr === destination)) {
      throw routeWithinVpc();
    }
    if (this.routesOf(table.id).length >= MOST_ROUTES) throw tooManyRoutes();
    this.routes.insert({ routeTableId: table.id, destination, targetId });
  }

  deleteRoute(table: RouteTable, destination: string): void {
    if (destination === this.cloud.vpcs.known(table.vpcId).cidr) throw localRoute(destination, table.id);
    const route = this.routes.get(table.id, destination);
    if (!route) throw routeNotFound(destination, table.id);
    this.routes.delete(route);
  }
}
