import type { InstanceTopology } from "@aws-sdk/client-ec2";
import { findZone } from "../../cloud/catalogue/regions.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import type { Instance } from "../../cloud/instances/instance.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, listRows } from "../listing/list.ts";
import { invalidPageSize, networkPaging } from "../listing/paging.ts";

const LONGEST_PAGE = 100;

/** Only running instances of the families built for clusters have a topology. */
const from = `(SELECT * FROM instances
  WHERE state = 'running' AND (type GLOB 'hpc*' OR type GLOB 'trn*' OR type GLOB 'p3dn.*' OR type GLOB 'p[4-9]*'))`;

const listing: Listing<Instance, InstanceTopology> = {
  filters: {
    "availability-zone": column("zone"),
    "instance-id": column("id"),
    "instance-type": column("type"),
    "zone-id": (it) => it.ZoneId,
  },
  paging: {
    ...networkPaging("InstanceIds", LONGEST_PAGE),
    usual: 20,
    checkSize(size) {
      if (size < 1 || size > LONGEST_PAGE) throw invalidPageSize("MaxResults", size, `from 1 to ${LONGEST_PAGE}`);
    },
  },
  describe: ({ id, type, zone, reservationId }, { random }) => ({
    InstanceId: id,
    InstanceType: type,
    NetworkNodes: [zone, `${zone}/${type}`, reservationId].map((name) => `nn-${random.hexAt(`node/${name}`, 0, 17)}`),
    AvailabilityZone: zone,
    ZoneId: findZone(zone)?.id,
  }),
};

export const describeInstanceTopology = action(
  "DescribeInstanceTopology",
  { models: ["InstanceIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    const ids = allWellFormed(instanceKind, request.InstanceIds);
    const Filters = [...(request.Filters ?? []), ...(ids.length > 0 ? [{ Name: "instance-id", Values: ids }] : [])];
    const { items, NextToken } = listRows(cloud, { name: "topology", from, key: ["id"] }, listing, {
      ...request,
      Filters,
    });
    return { Instances: items, NextToken };
  },
);
