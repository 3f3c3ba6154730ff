import type { LockMode, LockState } from "@aws-sdk/client-ec2";
import { Table } from "../../store/table.ts";
import { invalidValue } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";
import { snapshotInState, snapshotLocked, snapshotNotLocked } from "./errors.ts";
import type { Snapshot } from "./snapshots.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
export const MOST_LOCK_DAYS = 36_500;

/** A lock lasts for some days or until a date. */
interface Terms {
  mode: LockMode;
  days?: number;
  until?: number;
  coolOffHours?: number;
}

export interface Lock extends Omit<Terms, "until"> {
  /** The snapshot's id. */
  id: string;
  region: string;
  coolOffEndsAt?: number;
  createdAt: number;
  startsAt: number;
  expiresAt: number;
}

export class SnapshotLocks {
  readonly table: Table<Lock, "id">;

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "snapshot_locks", { key: ["id"], about: ({ id }) => [id] });
  }

  stateOf({ mode, coolOffEndsAt = -Infinity, expiresAt }: Lock): LockState {
    if (this.cloud.now >= expiresAt) return "expired";
    return this.cloud.now < coolOffEndsAt ? "compliance-cooloff" : mode;
  }

  /** Locks a snapshot, or changes its lock. A compliance lock that has cooled off can only be made longer. */
  lock({ id, region, state }: Snapshot, { until, ...terms }: Terms): Lock {
    const { now } = this.cloud;
    if (state === "error") throw snapshotInState(state);
    const earlier = this.inForce(id);
    const binding = earlier && this.stateOf(earlier) === "compliance" ? earlier : undefined;
    const startsAt = binding?.startsAt ?? now;
    const expiresAt = until ?? startsAt + (terms.days ?? 0) * DAY;
    const coolOffEndsAt = terms.coolOffHours === undefined ? undefined : now + terms.coolOffHours * HOUR;
    if (binding && (terms.mode !== "compliance" || coolOffEndsAt !== undefined || expiresAt < binding.expiresAt)) {
      throw snapshotLocked(id, "its compliance lock can only be extended");
    }
    if (expiresAt < startsAt + DAY || expiresAt > now + MOST_LOCK_DAYS * DAY) {
      throw invalidValue(`The lock must expire in 1 to ${MOST_LOCK_DAYS} days.`);
    }
    if (coolOffEndsAt !== undefined && coolOffEndsAt > expiresAt) {
      throw invalidValue("The cooling-off period must not be longer than the lock duration.");
    }
    this.table.delete({ id });
    const createdAt = earlier?.createdAt ?? now;
    return this.table.insert({ ...terms, id, region, coolOffEndsAt, createdAt, startsAt, expiresAt });
  }

  unlock({ id }: Snapshot): void {
    const lock = this.inForce(id);
    if (!lock) throw snapshotNotLocked(id);
    if (this.stateOf(lock) === "compliance") throw snapshotLocked(id, "cannot be unlocked in compliance mode");
    this.table.delete(lock);
  }

  /** Drops an expired lock, and refuses while one is in force. */
  clearForDeletion({ id }: Snapshot): void {
    if (this.inForce(id)) throw snapshotLocked(id, "cannot be deleted");
    this.table.delete({ id });
  }

  private inForce(id: string): Lock | undefined {
    const lock = this.table.get(id);
    return lock && this.stateOf(lock) !== "expired" ? lock : undefined;
  }
}
