import { type AwsError, invalidCombination, invalidValue } from "../../cloud/aws-error.ts";

export interface PageRequest {
  MaxResults?: number;
  NextToken?: string;
}

/** Paging differs from action to action in its bounds and in the wording of its refusals. */
export interface PagingRules {
  /** AWS's names for the id list, the page size and the token. */
  names: [ids: string, maxResults: string, nextToken: string];
  /** The longest page, whatever is asked for. */
  longest: number;
  /** The page size of a request that gives none, where that is not everything. */
  usual?: number;
  checkSize(size: number): void;
  badToken(token: string): AwsError;
}

export const invalidPageSize = (name: string, size: number, expected: string) =>
  invalidValue(`Value ( ${size} ) for parameter ${name} is invalid. Expecting a value ${expected}.`);

/** The rules of the calls for volumes and instances. */
export const classicPaging = (ids: string, longest = 1000): PagingRules => ({
  names: [ids, "maxResults", "nextToken"],
  longest,
  checkSize(size) {
    // AWS says "greater than 5", and takes 5.
    if (size < 5) throw invalidPageSize("maxResults", size, "greater than 5");
  },
  badToken: () => invalidValue("Unable to parse pagination token"),
});

/** The rules of the calls for networks. */
export const networkPaging = (ids: string, longest = 1000): PagingRules => ({
  names: [ids, "MaxResults", "NextToken"],
  longest,
  checkSize(size) {
    if (size < 5) throw invalidPageSize("MaxResults", size, "greater than or equal to 5");
    if (size > longest) throw invalidPageSize("MaxResults", size, `less than or equal to ${longest}`);
  },
  badToken: (token) => invalidValue(`Value ( ${token} ) for parameter NextToken is invalid. The token is invalid.`),
});

/** A page is the `size` items whose keys follow `after`, so its cost does not depend on its depth. */
export interface Page {
  size: number;
  after?: string[];
  tokenAfter(key: string[]): string;
}

/** `scope` names the listing, and a token from another is refused. */
export function readPage(
  rules: PagingRules,
  request: PageRequest,
  hasIds: boolean,
  scope: string,
  keyLength = 1,
): Page {
  const { MaxResults: size, NextToken: token } = request;
  const [ids, maxResults, nextToken] = rules.names;
  if (hasIds && (size !== undefined || token)) {
    throw invalidCombination(
      `The parameter ${ids} cannot be used with the parameter ${size === undefined ? nextToken : maxResults}`,
    );
  }
  if (size !== undefined) rules.checkSize(size);
  const [tokenScope, ...after] = token ? decodeToken(token) : [];
  if (token && (tokenScope !== scope || after.length !== keyLength)) throw rules.badToken(token);
  return {
    size: size ? Math.min(size, rules.longest) : (rules.usual ?? Infinity),
    after: token ? after : undefined,
    tokenAfter: (key) => Buffer.from(JSON.stringify([scope, ...key])).toString("base64url"),
  };
}

function decodeToken(token: string): string[] {
  try {
    const parts: unknown = JSON.parse(Buffer.from(token, "base64url").toString());
    return Array.isArray(parts) && parts.every((part) => typeof part === "string") ? parts : [];
  } catch {
    return [];
  }
}
