import type { Cloud } from "../cloud/cloud.ts";

/** A version 2 session token. It holds its own expiry, and a digest that ties it to its instance. */
export function tokenFor({ random, accountId }: Cloud, instanceId: string, expiresAt: number): string {
  return Buffer.from(`${expiresAt}:${random.hexAt(`${accountId}/${instanceId}`, expiresAt, 28)}`).toString("base64");
}

export function isValidToken(cloud: Cloud, instanceId: string, token: string): boolean {
  const expiresAt = Number.parseInt(Buffer.from(token, "base64").toString(), 10);
  return cloud.now < expiresAt && token === tokenFor(cloud, instanceId, expiresAt);
}
