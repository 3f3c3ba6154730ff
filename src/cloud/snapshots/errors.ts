import { AwsError, incorrectState, invalidParameter } from "../aws-error.ts";
import type { ResourceKind } from "../resource-kind.ts";

const NOT_FOUND = "InvalidSnapshot.NotFound";

export const snapshotKind: ResourceKind = {
  type: "snapshot",
  prefix: "snap",
  malformed: (id) =>
    /^snap-[0-9a-f]+$/.test(id)
      ? new AwsError("InvalidSnapshotID.Malformed", `Invalid id: "${id}"`)
      : invalidParameter("snapshotId", id, "Expected: 'snap-...'."),
  notFound: (ids) =>
    new AwsError(
      NOT_FOUND,
      ids.length === 1 ? `The snapshot '${ids[0]}' does not exist.` : `The snapshots '${ids.join(", ")}' do not exist.`,
    ),
};

/** A restore, unlike the other calls, does not name the snapshot. */
export const nothingToRestore = () => new AwsError(NOT_FOUND, "Snapshot does not exist");

export const snapshotInState = (state: string) => incorrectState(`Snapshot is in invalid state - ${state}`);

export const snapshotInUse = (id: string, imageIds: string[]) =>
  new AwsError("InvalidSnapshot.InUse", `The snapshot ${id} is currently in use by ${imageIds.join(", ")}`);

export const snapshotRateExceeded = () =>
  new AwsError(
    "SnapshotCreationPerVolumeRateExceeded",
    "The maximum per volume CreateSnapshot request rate has been exceeded. Use an increasing or variable sleep interval between requests.",
  );

export const snapshotLocked = (id: string, consequence: string) =>
  new AwsError("SnapshotLocked", `The snapshot '${id}' is locked and ${consequence}.`);

export const snapshotNotLocked = (id: string) => incorrectState(`The snapshot '${id}' is not locked.`);

export const fastRestoreNotEnabled = (id: string, zone: string) =>
  incorrectState(`Fast snapshot restore is not enabled for snapshot '${id}' in ${zone}.`);

export const encryptedNotPublic = () =>
  new AwsError("OperationNotPermitted", "Encrypted snapshots cannot be shared publicly.");

export const managedKeyNotShared = () =>
  new AwsError("OperationNotPermitted", "Encrypted snapshots with EBS default key cannot be shared");
