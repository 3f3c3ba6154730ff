import type { LockedSnapshotsInfo } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Lock } from "../../cloud/snapshots/locks.ts";
import { optionalDate } from "../timestamps.ts";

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
