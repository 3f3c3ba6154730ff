import { createHash } from "node:crypto";
import { Table } from "../store/table.ts";
import type { AwsError } from "./aws-error.ts";
import type { Cloud } from "./cloud.ts";

/** How long a token stays spent after its resource has gone, and how many such tokens are kept at most. */
const SPENT_FOR = 12 * 3_600_000;
const MOST_SPENT = 100_000;
const SWEEP_EVERY = 1000;

export const LONGEST_CLIENT_TOKEN = 64;

interface ClientToken {
  region: string;
  action: string;
  token: string;
  fingerprint: string;
  resourceId: string;
  endedAt?: number;
}

interface Creation<Result> {
  action: string;
  token: string | undefined;
  /** What a repeat must match. The order of an object's keys does not count; that of a list does. */
  parameters: object;
  mismatch(): AwsError;
  create(): Result;
  idOf(result: Result): string;
  /** The answer to a repeat. The resource may have gone since. */
  replay(id: string): Result;
}

export class ClientTokens {
  private readonly table: Table<ClientToken, "region" | "action" | "token">;

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "client_tokens", { key: ["region", "action", "token"] });
  }

  /** Creates once per token, region and action. */
  once<Result>({ action, token, ...creation }: Creation<Result>): Result {
    if (!token) return creation.create();
    const region = this.cloud.region.name;
    const fingerprint = fingerprintOf(creation.parameters);
    const earlier = this.table.get(region, action, token);
    if (earlier && (earlier.endedAt ?? Infinity) + SPENT_FOR > this.cloud.now) {
      if (earlier.fingerprint !== fingerprint) throw creation.mismatch();
      return creation.replay(earlier.resourceId);
    }
    if (earlier) this.table.delete(earlier);
    const result = creation.create();
    this.table.insert({ region, action, token, fingerprint, resourceId: creation.idOf(result) });
    return result;
  }

  /** Starts the last hours of the token that made a resource. */
  retire(resourceId: string): void {
    const { store, random, now } = this.cloud;
    if (store.run("UPDATE client_tokens SET endedAt = ? WHERE resourceId = ?", now, resourceId).changes === 0) return;
    if (random.take("retiredTokens") % SWEEP_EVERY !== 0) return;
    store.run(
      `DELETE FROM client_tokens WHERE endedAt <= ? OR (region, action, token) IN (
         SELECT region, action, token FROM client_tokens WHERE endedAt NOT NULL ORDER BY endedAt DESC LIMIT -1 OFFSET ?)`,
      now - SPENT_FOR,
      MOST_SPENT,
    );
  }
}

function fingerprintOf(parameters: object): string {
  const canonical = JSON.stringify(parameters, (_key, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return createHash("sha256").update(canonical).digest("base64url").slice(0, 22);
}
