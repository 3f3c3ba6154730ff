import { invalidCombination, invalidParameter } from "../../cloud/aws-error.ts";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { MOST_LOCK_DAYS } from "../../cloud/snapshots/locks.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { lockView } from "./lock-view.ts";

const MOST_COOL_OFF_HOURS = 72;

export const lockSnapshot = action(
  "LockSnapshot",
  { models: ["SnapshotId", "LockMode", "LockDuration", "ExpirationDate", "CoolOffPeriod"] },
  (request, cloud) => {
    const id = wellFormed(snapshotKind, required(request.SnapshotId, "snapshotId"));
    const mode = required(request.LockMode, "lockMode");
    const { LockDuration: days, CoolOffPeriod: coolOffHours } = request;
    const until = request.ExpirationDate?.getTime();
    if (mode !== "governance" && mode !== "compliance") {
      throw invalidParameter("lockMode", mode, "Expected: 'governance' or 'compliance'.");
    }
    if ((days === undefined) === (until === undefined)) {
      throw invalidCombination("You must specify either LockDuration or ExpirationDate, but not both.");
    }
    if (mode === "governance" && coolOffHours !== undefined) {
      throw invalidCombination("CoolOffPeriod can only be specified for a lock in compliance mode.");
    }
    checkRange("lockDuration", days, MOST_LOCK_DAYS);
    checkRange("coolOffPeriod", coolOffHours, MOST_COOL_OFF_HOURS);
    stopIfDryRun(request);
    const lock = cloud.snapshotLocks.lock(cloud.snapshots.owned(id), { mode, days, until, coolOffHours });
    const { OwnerId, ...view } = lockView(lock, cloud);
    return view;
  },
);

function checkRange(name: string, value: number | undefined, most: number): void {
  if (value !== undefined && (value < 1 || value > most)) {
    throw invalidParameter(name, value, `Expected a value from 1 to ${most}.`);
  }
}
