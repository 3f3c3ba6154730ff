import * as account from "./account/index.ts";
import type { Action } from "./action.ts";
import * as encryption from "./encryption/index.ts";
import * as images from "./images/index.ts";
import * as instanceTypes from "./instance-types/index.ts";
import * as instances from "./instances/index.ts";
import * as internetGateways from "./internet-gateways/index.ts";
import * as keyPairs from "./key-pairs/index.ts";
import * as launchTemplates from "./launch-templates/index.ts";
import * as networkInterfaces from "./network-interfaces/index.ts";
import * as networks from "./networks/index.ts";
import * as routeTables from "./route-tables/index.ts";
import * as securityGroups from "./security-groups/index.ts";
import * as snapshots from "./snapshots/index.ts";
import * as tags from "./tags/index.ts";
import * as volumes from "./volumes/index.ts";
import * as zones from "./zones/index.ts";

const all: Action[] = Object.values({
  ...images,
  ...instanceTypes,
  ...instances,
  ...networkInterfaces,
  ...networks,
  ...routeTables,
  ...snapshots,
  ...securityGroups,
  ...internetGateways,
  ...keyPairs,
  ...launchTemplates,
  ...account,
  ...encryption,
  ...tags,
  ...volumes,
  ...zones,
});

/** Every action that ec2sim serves, by name. */
export const actions: ReadonlyMap<string, Action> = new Map(all.map((action) => [action.name, action]));
