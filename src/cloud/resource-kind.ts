import type { ResourceType } from "@aws-sdk/client-ec2";
import { AwsError } from "./aws-error.ts";

/** What AWS calls a kind of resource, how its ids look, and what it says of a bad one. */
export interface ResourceKind {
  type: ResourceType;
  prefix: string;
  /** What follows the prefix in a well-formed id, where that is not 8 or 17 hex digits. */
  digits?: RegExp;
  malformed(id: string): AwsError;
  notFound(ids: string[]): AwsError;
}

/** What follows an id's prefix, as the source of a regular expression. */
const ID_DIGITS = "(?:[0-9a-f]{8}|[0-9a-f]{17})";
const DIGITS = new RegExp(`^${ID_DIGITS}$`);

/** Matches the ids with a prefix, which may itself be a pattern. */
export const idPattern = (prefix: string) => new RegExp(`^${prefix}-${ID_DIGITS}$`);

export const ANY_ID = idPattern("[a-z]+(?:-[a-z]+)*");

export function isWellFormed({ prefix, digits = DIGITS }: ResourceKind, id: string): boolean {
  return id.startsWith(prefix) && id[prefix.length] === "-" && digits.test(id.slice(prefix.length + 1));
}

/** AWS's usual wording for a malformed id. It names the prefix only where that is what is wrong. */
export function invalidId(code: string, prefix: string, id: string): AwsError {
  return new AwsError(code, `Invalid id: "${id}"${id.startsWith(`${prefix}-`) ? "" : ` (expecting "${prefix}-...")`}`);
}
