import { AwsError } from "../cloud/aws-error.ts";

export type Params = Map<string, string>;

const malformed = (why: string) =>
  new AwsError("MalformedQueryString", `The query string contains a syntax error. ${why}`);

/**
 * Reads a form body or a query string (without its `?`). URLSearchParams would silently mend broken escapes.
 * Of a repeated parameter, AWS keeps the last value in a POST and the first in a GET.
 */
export function parseForm(text: string, keep: "first" | "last" = "last"): Params {
  // This is what bytes that were not UTF-8 have become by now. A client that means U+FFFD escapes it.
  if (text.includes("\uFFFD")) throw malformed("It is not valid UTF-8.");
  const params: Params = new Map();
  for (const pair of text.split("&")) {
    if (pair === "") continue;
    const equals = pair.indexOf("=");
    const rawName = equals === -1 ? pair : pair.slice(0, equals);
    const name = percentDecode(rawName, rawName);
    const value = equals === -1 ? "" : percentDecode(pair.slice(equals + 1), name);
    if (keep === "last" || !params.has(name)) params.set(name, value);
  }
  return params;
}

function percentDecode(text: string, parameter: string): string {
  const spaced = text.includes("+") ? text.replaceAll("+", " ") : text;
  if (!spaced.includes("%")) return spaced;
  try {
    return decodeURIComponent(spaced);
  } catch {
    throw malformed(`The parameter ${parameter} is not valid percent-encoded UTF-8.`);
  }
}
