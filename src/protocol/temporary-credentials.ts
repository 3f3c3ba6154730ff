import type { Cloud } from "../cloud/cloud.ts";
import { wallTime } from "../time/clock.ts";
import { isoSecond } from "../time/iso-time.ts";

const PREFIX = "ec2sim.";

/** Who holds temporary credentials. Their session token carries it, so nothing is stored. */
export interface RoleSession {
  role: string;
  name: string;
}

/** Credentials of a role in an account. They expire by the wall, because that is what their holder goes by. */
export function temporaryCredentials(accountId: string, session: RoleSession, seconds: number) {
  return {
    // The account's id, so that requests signed with it reach that account.
    AccessKeyId: accountId,
    SecretAccessKey: "ec2sim",
    SessionToken: PREFIX + Buffer.from(`${session.role}/${session.name}`).toString("base64url"),
    Expiration: isoSecond(wallTime() + seconds * 1000),
  };
}

export function sessionOf(token: string | undefined): RoleSession | undefined {
  if (!token?.startsWith(PREFIX)) return undefined;
  const [role, name] = Buffer.from(token.slice(PREFIX.length), "base64url").toString().split("/");
  return role && name ? { role, name } : undefined;
}

/** IAM's unique id for a name: `AROA…` for a role, `AIDA…` for a user, `AIPA…` for an instance profile. */
export const iamId = ({ random }: Cloud, prefix: string, name: string) =>
  `${prefix}${random.hexAt(name, 0, 17).toUpperCase()}`;
