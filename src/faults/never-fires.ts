import { regions } from "../cloud/catalogue/regions.ts";
import { idPattern } from "../cloud/resource-kind.ts";
import { wildcard } from "../store/wildcard.ts";
import type { ActionTraits } from "./effect.ts";
import { effectOf } from "./effects/index.ts";
import type { FaultSpec } from "./fault-schema.ts";

const ID_PREFIXES = { instance: "i", volume: "vol" };

/** Why a fault could never fire, if it could not: a test with such a fault would pass for the wrong reason. */
export function whyNeverFires({ match = {}, effect: spec }: FaultSpec, served: ActionTraits[]): string | undefined {
  const { action = "*", zone, params = {} } = match;
  const actions = action === "DryRun" ? served : served.filter(({ name }) => wildcard(action)(name));
  if (actions.length === 0) return `match.action: ec2sim serves no action named "${action}"`;
  if (zone !== undefined && !regions.some((region) => region.zones.some(({ name }) => wildcard(zone)(name)))) {
    return `match.zone: there is no zone "${zone}"`;
  }
  for (const [key, prefix] of Object.entries(ID_PREFIXES)) {
    const pattern = match[key as keyof typeof ID_PREFIXES];
    if (pattern !== undefined && !couldBeId(pattern, prefix)) return `match.${key}: no ${key} id is like "${pattern}"`;
  }
  const misspelt = Object.keys(params).find((name) => /^[a-z]/.test(name));
  if (misspelt) return `match.params: "${misspelt}" is no wire name, as those start with a capital`;

  const effect = effectOf(spec);
  if (!("takes" in effect)) return undefined;
  if (action === "DryRun" || String(params.DryRun) === "true")
    return `effect: a dry run starts nothing to ${spec.type}`;
  const transitions = [...new Set(actions.flatMap((it) => it.starts))];
  if (transitions.length === 0) return `effect: ${action} starts no transition to ${spec.type}`;
  if (transitions.some((transition) => effect.takes(spec, transition))) return undefined;
  const states = transitions.flatMap((it) => [
    ...it.stages.map(({ state }) => state),
    ...Object.keys(it.stuckStates ?? {}),
  ]);
  const outcomes = transitions.flatMap((it) => Object.keys(it.failures ?? {}));
  const list = (names: string[]) => [...new Set(names)].join(", ") || "none";
  return `effect: ${action} cannot ${spec.type} in that way (its states: ${list(states)}; its bad outcomes: ${list(outcomes)})`;
}

/** Judges by the text before the first wildcard: the resource itself may be yet to come. */
function couldBeId(pattern: string, prefix: string): boolean {
  const [start = "", ...rest] = pattern.split(/[*?]/);
  if (rest.length === 0) return idPattern(prefix).test(pattern);
  return `${prefix}-`.startsWith(start) || new RegExp(`^${prefix}-[0-9a-f]{0,17}$`).test(start);
}
