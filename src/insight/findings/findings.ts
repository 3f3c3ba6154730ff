import * as z from "zod";
import { InputError } from "../../input/input-error.ts";
import type { Evidence } from "../evidence.ts";
import { duplicateCreate } from "./duplicate-create.ts";
import { forcedDetach } from "./forced-detach.ts";
import { futileRetry } from "./futile-retry.ts";
import { leakedVolume } from "./leaked-volume.ts";
import { noBackoff } from "./no-backoff.ts";
import { pollingStorm } from "./polling-storm.ts";
import { slotsExceeded } from "./slots-exceeded.ts";
import { stalledAttachment } from "./stalled-attachment.ts";
import { unsupportedCall } from "./unsupported-call.ts";
import { zoneImbalance } from "./zone-imbalance.ts";

const MOST_PER_RULE = 100;
const MOST_EVIDENCE = 10;

const rules = [
  stalledAttachment,
  slotsExceeded,
  zoneImbalance,
  leakedVolume,
  duplicateCreate,
  forcedDetach,
  noBackoff,
  pollingStorm,
  futileRetry,
  unsupportedCall,
];

export const findingsSchema = z.object({
  findings: z.array(
    z.object({
      rule: z.string(),
      message: z.string(),
      resources: z.array(z.string()),
      evidence: z.array(z.string()),
      remedy: z.string(),
    }),
  ),
  rules: z.array(
    z.object({
      name: z.string(),
      off: z.boolean(),
      found: z.int().describe(`Only the first ${MOST_PER_RULE} are listed.`),
    }),
  ),
});

export type Findings = z.output<typeof findingsSchema>;

/** What the client has done wrong, by every rule that is not switched off. */
export function findingsOf({ cloud, journal }: Evidence, off: string[]): Findings {
  const names = rules.map((rule) => rule.name);
  const unknown = off.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new InputError(`off: there is no rule ${JSON.stringify(unknown)}; there are ${names.join(", ")}`);
  const requests = [...journal.after()];
  const results = rules.map((rule) => ({ rule, found: off.includes(rule.name) ? [] : rule.find(cloud, requests) }));
  return {
    findings: results.flatMap(({ rule, found }) =>
      found.slice(0, MOST_PER_RULE).map(({ message, resources, evidence, remedy = rule.remedy }) => ({
        rule: rule.name,
        message,
        resources,
        evidence:
          evidence.length > MOST_EVIDENCE
            ? [...evidence.slice(0, MOST_EVIDENCE), `and ${evidence.length - MOST_EVIDENCE} more`]
            : evidence,
        remedy,
      })),
    ),
    rules: results.map(({ rule: { name }, found }) => ({ name, off: off.includes(name), found: found.length })),
  };
}
