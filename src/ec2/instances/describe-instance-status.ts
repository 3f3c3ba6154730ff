import type { EbsStatusSummary, InstanceStatus, InstanceStatusSummary } from "@aws-sdk/client-ec2";
import { AwsError } from "../../cloud/aws-error.ts";
import { findZone } from "../../cloud/catalogue/regions.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { type Instance, typeOf } from "../../cloud/instances/instance.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { stateView } from "./instance-view.ts";

const MOST_IDS = 100;

type Checks = InstanceStatusSummary & EbsStatusSummary;

const passed: Checks = { Status: "ok", Details: [{ Name: "reachability", Status: "passed" }] };

const failed = (since: number): Checks => ({
  Status: "impaired",
  Details: [{ Name: "reachability", Status: "failed", ImpairedSince: new Date(since) }],
});

const listing: Listing<Instance, InstanceStatus> = {
  filters: {
    "attached-ebs-status.status": (it) => it.AttachedEbsStatus?.Status,
    "availability-zone": column("zone"),
    "availability-zone-id": (it) => it.AvailabilityZoneId,
    "event.code": (it) => it.Events?.map((event) => event.Code),
    "instance-state-code": (it) => it.InstanceState?.Code,
    "instance-state-name": column("state"),
    "instance-status.reachability": (it) => it.InstanceStatus?.Details?.[0]?.Status,
    "instance-status.status": (it) => it.InstanceStatus?.Status,
    "operator.managed": (it) => it.Operator?.Managed,
    "system-status.reachability": (it) => it.SystemStatus?.Details?.[0]?.Status,
    "system-status.status": (it) => it.SystemStatus?.Status,
  },
  paging: classicPaging("instanceIdsSet"),
  describe(instance, { outages }) {
    const isRunning = instance.state === "running";
    const outage = outages.of(instance.zone);
    const checks: Checks = outage?.harm === "impair" ? failed(outage.since) : passed;
    const summary = isRunning ? checks : ({ Status: "not-applicable" } as const);
    return {
      InstanceId: instance.id,
      AvailabilityZone: instance.zone,
      AvailabilityZoneId: findZone(instance.zone)?.id,
      Operator: { Managed: false, HiddenByDefault: false },
      InstanceState: stateView(instance.state),
      SystemStatus: summary,
      InstanceStatus: summary,
      AttachedEbsStatus: isRunning && typeOf(instance).hypervisor === "nitro" ? checks : undefined,
    };
  },
};

export const describeInstanceStatus = action(
  "DescribeInstanceStatus",
  {
    models: ["InstanceIds", "IncludeAllInstances", "Filters", "MaxResults", "NextToken"],
    ignores: ["IncludeManagedResources"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    const count = request.InstanceIds?.length ?? 0;
    if (count > MOST_IDS) {
      // The misspelling is AWS's.
      throw new AwsError(
        "InvalidRequest",
        `${count} exceeds the maximum number of instance IDs that can be specificied (${MOST_IDS}). Please specify fewer than ${MOST_IDS} instance IDs.`,
      );
    }
    const running = request.IncludeAllInstances ? [] : [{ Name: "instance-state-name", Values: ["running"] }];
    const narrowed = { ...request, Filters: [...(request.Filters ?? []), ...running] };
    const { items, NextToken } = list(
      cloud,
      cloud.instances,
      listing,
      narrowed,
      allWellFormed(instanceKind, request.InstanceIds),
    );
    return { InstanceStatuses: items, NextToken };
  },
);
