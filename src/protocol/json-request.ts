import { AwsError } from "../cloud/aws-error.ts";

/** A request of AWS's JSON protocol as a form, which is what faults match and the journal keeps. */
export function formOfJson(action: string, body: string): string {
  const form = new URLSearchParams({ Action: action });
  for (const [name, value] of Object.entries(parse(body))) {
    if (name === "Action" || value === null) continue;
    const text = (item: unknown) => (typeof item === "string" ? item : JSON.stringify(item));
    if (Array.isArray(value)) for (const [i, item] of value.entries()) form.append(`${name}.${i + 1}`, text(item));
    else form.append(name, text(value));
  }
  return form.toString();
}

function parse(body: string): object {
  try {
    const document: unknown = JSON.parse(body);
    if (typeof document === "object" && document && !Array.isArray(document)) return document;
  } catch {
    // Refused below, as any other body that is no object.
  }
  throw new AwsError("SerializationException", "The request body is not a JSON object.");
}
