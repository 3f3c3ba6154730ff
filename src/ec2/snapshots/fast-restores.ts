import type {
  DescribeFastSnapshotRestoreSuccessItem,
  EnableFastSnapshotRestoreStateErrorItem,
  EnableFastSnapshotRestoresRequest,
  EnableFastSnapshotRestoresResult,
} from "@aws-sdk/client-ec2";
import { AwsError } from "../../cloud/aws-error.ts";
import { findZone, type Zone } from "../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import type { FastRestore } from "../../cloud/snapshots/fast-restores.ts";
import type { Snapshot } from "../../cloud/snapshots/snapshots.ts";
import { allWellFormed, required, stopIfDryRun } from "../action.ts";
import { optionalDate } from "../timestamps.ts";
import { requestedZone } from "../zones/requested-zone.ts";

export function fastRestoreView(restore: FastRestore, cloud: Cloud): DescribeFastSnapshotRestoreSuccessItem {
  const isAutomatic = restore.state === "optimizing" || restore.state === "enabled";
  return {
    SnapshotId: restore.snapshotId,
    AvailabilityZone: restore.zone,
    AvailabilityZoneId: findZone(restore.zone)?.id,
    State: restore.state,
    StateTransitionReason: `Client.UserInitiated${isAutomatic ? " - Lifecycle state transition" : ""}`,
    OwnerId: cloud.accountId,
    EnablingTime: new Date(restore.enablingTime),
    OptimizingTime: optionalDate(restore.optimizingTime),
    EnabledTime: optionalDate(restore.enabledTime),
    DisablingTime: optionalDate(restore.disablingTime),
  };
}

/** Makes a change for each of a request's snapshots in each of its zones. A pair that is refused fails alone. */
export function changeFastRestores(
  request: EnableFastSnapshotRestoresRequest,
  cloud: Cloud,
  change: (snapshot: Snapshot, zone: Zone) => FastRestore,
): EnableFastSnapshotRestoresResult {
  const zones = requestedZones(request, cloud);
  const ids = allWellFormed(snapshotKind, required(request.SourceSnapshotIds, "sourceSnapshotIds"));
  stopIfDryRun(request);
  const answer: Required<EnableFastSnapshotRestoresResult> = { Successful: [], Unsuccessful: [] };
  for (const id of new Set(ids)) {
    const errors: EnableFastSnapshotRestoreStateErrorItem[] = [];
    for (const zone of zones) {
      try {
        answer.Successful.push(fastRestoreView(change(cloud.snapshots.owned(id), zone), cloud));
      } catch (error) {
        if (!(error instanceof AwsError)) throw error;
        errors.push({
          AvailabilityZone: zone.name,
          AvailabilityZoneId: zone.id,
          Error: { Code: error.code, Message: error.message },
        });
      }
    }
    if (errors.length > 0) answer.Unsuccessful.push({ SnapshotId: id, FastSnapshotRestoreStateErrors: errors });
  }
  return answer;
}

function requestedZones(request: EnableFastSnapshotRestoresRequest, cloud: Cloud): Set<Zone> {
  const byName =
    request.AvailabilityZones?.flatMap((AvailabilityZone) => requestedZone(cloud, { AvailabilityZone }) ?? []) ?? [];
  const byId =
    request.AvailabilityZoneIds?.flatMap((AvailabilityZoneId) => requestedZone(cloud, { AvailabilityZoneId }) ?? []) ??
    [];
  if (byName.length > 0 === byId.length > 0) {
    throw new AwsError(
      "MissingParameter",
      "AvailabilityZone or AvailabilityZoneId must be specified in the request, but not both.",
    );
  }
  return new Set([...byName, ...byId]);
}
