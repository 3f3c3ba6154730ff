import type { LockedSnapshotsInfo, Snapshot as SdkSnapshot } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Lock } from "../../cloud/snapshots/locks.ts";
import type { Snapshot } from "../../cloud/snapshots/snapshots.ts";
import { snapshotting } from "../../cloud/snapshots/transitions.ts";
import { progressOf } from "../../cloud/volumes/progress.ts";
import { describeTagsOf } from "../tags/tag-specifications.ts";

export const optionalDate = (time: number | undefined) => (time === undefined ? undefined : new Date(time));

/** A snapshot as DescribeSnapshots shows it. */
export function snapshotView(snapshot: Snapshot, cloud: Cloud): SdkSnapshot {
  const { id, state } = snapshot;
  return {
    SnapshotId: id,
    VolumeId: snapshot.volumeId,
    VolumeSize: snapshot.size,
    State: state,
    StateMessage: state === "error" ? "An internal error has occurred" : undefined,
    StartTime: new Date(snapshot.startTime),
    CompletionTime: optionalDate(snapshot.completionTime),
    Progress: `${state === "completed" ? 100 : progressOf(cloud, id, snapshotting).percent}%`,
    OwnerId: snapshot.ownerId,
    OwnerAlias: snapshot.ownerAlias,
    Description: snapshot.description,
    Encrypted: snapshot.encrypted,
    KmsKeyId: snapshot.kmsKeyId,
    StorageTier: "standard",
    TransferType: "standard",
    Tags: describeTagsOf(cloud, id),
  };
}

export function lockView(lock: Lock, cloud: Cloud): LockedSnapshotsInfo {
  return {
    OwnerId: cloud.accountId,
    SnapshotId: lock.id,
    LockState: cloud.snapshotLocks.stateOf(lock),
    LockDuration: lock.days,
    CoolOffPeriod: lock.coolOffHours,
    CoolOffPeriodExpiresOn: optionalDate(lock.coolOffEndsAt),
    LockCreatedOn: new Date(lock.createdAt),
    LockDurationStartTime: new Date(lock.startsAt),
    LockExpiresOn: new Date(lock.expiresAt),
  };
}
