import { wildcard } from "../store/wildcard.ts";
import type { Call } from "./call.ts";
import type { Match } from "./fault-schema.ts";
import type { Subject } from "./subjects.ts";

/** The keys of a match that the request's own text decides. */
export function matchesCall({ action, params = {} }: Match, call: Call): boolean {
  // Clients probe with dry runs, which must not spend a fault that was meant for the real call.
  const wantsDryRun = action === "DryRun" || "DryRun" in params;
  if (call.isDryRun && action !== undefined && !wantsDryRun) return false;
  if (action === "DryRun" ? !call.isDryRun : action !== undefined && !wildcard(action)(call.action.name)) return false;
  return Object.entries(params).every(([name, value]) => hasPair(call.params, name, String(value)));
}

export const needsSubjects = ({ instance, volume, zone, tags }: Match) =>
  (instance ?? volume ?? zone ?? tags) !== undefined;

/** The keys of a match about resources. Each must hold of one of them; all the tags, of the same one. */
export function matchesSubjects({ instance, volume, zone, tags }: Match, subjects: Subject[]): boolean {
  const hasId = (prefix: string, pattern: string) =>
    subjects.some(({ id }) => id?.startsWith(prefix) && wildcard(pattern)(id));
  const hasTags = (subject: Subject) => {
    const pairs = subject.tags.map(({ key, value }): [string, string] => [key, value]);
    return Object.entries(tags ?? {}).every(([key, value]) => hasPair(pairs, key, value));
  };
  return (
    (instance === undefined || hasId("i-", instance)) &&
    (volume === undefined || hasId("vol-", volume)) &&
    (zone === undefined || subjects.some((subject) => subject.zone !== undefined && wildcard(zone)(subject.zone))) &&
    (tags === undefined || subjects.some(hasTags))
  );
}

function hasPair(pairs: Iterable<[string, string]>, key: string, value: string): boolean {
  const [isKey, isValue] = [wildcard(key), wildcard(value)];
  return [...pairs].some((pair) => isKey(pair[0]) && isValue(pair[1]));
}
