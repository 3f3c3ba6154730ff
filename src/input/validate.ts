import type { z } from "zod";
import { checkSize } from "./document-size.ts";
import { InputError } from "./input-error.ts";

const MOST_PROBLEMS = 5;

/** Checks a document against its schema, and names the place and the cause of each problem. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
  checkSize(value, what);
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => explain(issue, []));
  const more = problems.length > MOST_PROBLEMS ? [`and ${problems.length - MOST_PROBLEMS} more`] : [];
  throw new InputError(`${what}: ${[...problems.slice(0, MOST_PROBLEMS), ...more].join("; ")}`);
}

function explain(issue: z.core.$ZodIssue, parent: PropertyKey[]): string[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => `${place([...path, key])}: unknown key`);
  if (issue.code === "invalid_union") {
    // Of a union's branches, the one that takes this type of value knows what is wrong with it.
    const meant = issue.errors.find((branch) => !branch.some((it) => it.code === "invalid_type" && !it.path.length));
    if (meant) return meant.flatMap((inner) => explain(inner, path));
    const types = issue.errors.flat().flatMap((it) => (it.code === "invalid_type" ? it.expected : []));
    if (types.length > 0) return explain({ ...issue, errors: [], message: `expected ${types.join(" or ")}` }, parent);
  }
  const cause = issue.code === "invalid_type" && issue.input === undefined ? "is required" : withInput(issue);
  return [path.length > 0 ? `${place(path)}: ${cause}` : cause];
}

function withInput({ message, input }: z.core.$ZodIssue): string {
  const cause = message.replace(/^Invalid (input|option): /, "");
  return typeof input === "object" || input === undefined
    ? cause
    : `${cause} (got ${JSON.stringify(input).slice(0, 80)})`;
}

function place(path: PropertyKey[]): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i > 0 ? "." : ""}${String(key)}`)).join("");
}
