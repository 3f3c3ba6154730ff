import type { JournalEntry } from "./journal.ts";

const ENVELOPE = /^(?:Action|Version|X-Amz-.*|AWSAccessKeyId|Signature\w*|SecurityToken|Timestamp|Expires)$/;

/** A request's own parameters by wire name, without those that name the action or sign it. */
export function paramsOf({ form }: JournalEntry): Record<string, string> {
  return Object.fromEntries([...new URLSearchParams(form)].filter(([name]) => !ENVELOPE.test(name)));
}

/** Whether a request named the resource, or made it. */
export function concerns(entry: JournalEntry, id: string): boolean {
  return entry.created?.includes(id) || (entry.form.includes(id) && Object.values(paramsOf(entry)).includes(id));
}
