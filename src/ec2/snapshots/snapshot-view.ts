import type { Snapshot as SdkSnapshot } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { progressOf } from "../../cloud/progress.ts";
import type { Snapshot } from "../../cloud/snapshots/snapshots.ts";
import { copying, snapshotting } from "../../cloud/snapshots/transitions.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { optionalDate } from "../timestamps.ts";

/** A snapshot as DescribeSnapshots shows it. */
export function snapshotView(snapshot: Snapshot, cloud: Cloud): SdkSnapshot {
  const { id, state, copied, copyMinutes } = snapshot;
  // A copy shows neither its size nor its encryption before it has completed.
  const { size, encrypted, kmsKeyId } = copied && state !== "completed" ? { size: 0, encrypted: false } : snapshot;
  return {
    SnapshotId: id,
    VolumeId: snapshot.volumeId,
    VolumeSize: size,
    State: state,
    StateMessage: stateMessageOf(snapshot),
    StartTime: new Date(snapshot.startTime),
    CompletionTime: optionalDate(snapshot.completionTime),
    Progress: `${state === "completed" ? 100 : progressOf(cloud, id, copied ? copying : snapshotting).percent}%`,
    OwnerId: snapshot.ownerId,
    OwnerAlias: snapshot.ownerAlias,
    Description: snapshot.description,
    Encrypted: encrypted,
    KmsKeyId: kmsKeyId,
    StorageTier: "standard",
    TransferType: copyMinutes ? "time-based" : "standard",
    CompletionDurationMinutes: copyMinutes,
    Tags: describeTagsOf(cloud, id),
  };
}

function stateMessageOf({ state, copied, failure }: Snapshot): string | undefined {
  if (state === "error") return failure ?? "An internal error has occurred";
  return copied && state === "pending" ? "Metadata not updated" : undefined;
}

/** A snapshot as the calls that take it answer, which is with less. */
export function newSnapshotView(snapshot: Snapshot, cloud: Cloud): SdkSnapshot {
  const { StorageTier, TransferType, KmsKeyId, Tags = [], ...view } = snapshotView(snapshot, cloud);
  return { ...view, Tags, Progress: "" };
}
