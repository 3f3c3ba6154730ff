import { regions } from "../cloud/catalogue/regions.ts";
import { wildcard } from "../store/wildcard.ts";
import type { ActionTraits } from "./effect.ts";
import { effectOf } from "./effects/index.ts";
import type { FaultSpec } from "./fault-schema.ts";

/** Why a fault could never fire, if it could not: a test with such a fault would pass for the wrong reason. */
export function whyNeverFires({ match = {}, effect: spec }: FaultSpec, served: ActionTraits[]): string | undefined {
  const { action = "*", zone } = match;
  const actions = action === "DryRun" ? served : served.filter(({ name }) => wildcard(action)(name));
  if (actions.length === 0) return `match.action: ec2sim serves no action named "${action}"`;
  if (zone !== undefined && !regions.some((region) => region.zones.some(({ name }) => wildcard(zone)(name)))) {
    return `match.zone: there is no zone "${zone}"`;
  }

  const effect = effectOf(spec);
  if (!("takes" in effect)) return undefined;
  const transitions = action === "DryRun" ? [] : [...new Set(actions.flatMap((it) => it.starts))];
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
