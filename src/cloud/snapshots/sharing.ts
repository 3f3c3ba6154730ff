import type { Cloud } from "../cloud.ts";
import { keyArn, MANAGED_KEY } from "../volumes/encryption.ts";
import { encryptedNotPublic, managedKeyNotShared } from "./errors.ts";
import type { Snapshot } from "./snapshots.ts";

/** The group that makes a snapshot public. Any other grantee is an account id. */
export const EVERYONE = "all";

/** Records who may restore a snapshot. Accounts are separate databases, so the grantees never see it. */
export function share(cloud: Cloud, snapshot: Snapshot, grantees: string[]): void {
  if (snapshot.encrypted && grantees.includes(EVERYONE)) throw encryptedNotPublic();
  if (snapshot.kmsKeyId === keyArn(cloud, MANAGED_KEY)) throw managedKeyNotShared();
  const all = new Set([...(snapshot.sharedWith ?? []), ...grantees]);
  all.delete(cloud.accountId);
  const sharedWith = all.delete(EVERYONE) ? [EVERYONE, ...all] : [...all];
  cloud.snapshots.table.update(snapshot, { sharedWith });
}

export function unshare({ snapshots }: Cloud, snapshot: Snapshot, grantees = snapshot.sharedWith ?? []): void {
  snapshots.table.update(snapshot, { sharedWith: snapshot.sharedWith?.filter((it) => !grantees.includes(it)) });
}
