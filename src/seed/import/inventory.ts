import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../input/input-error.ts";
import { validate } from "../../input/validate.ts";
import { type AwsInstance, type AwsVolume, awsInstance, awsVolume } from "./aws-shapes.ts";

export interface Source {
  name: string;
  document: unknown;
}

export type Warn = (warning: string) => void;

const LISTS = ["Reservations", "Instances", "Volumes"];

/** The instances and volumes in some outputs of the AWS CLI, each once and sorted by id. */
export function inventoryOf(sources: Source[], warn: Warn): { instances: AwsInstance[]; volumes: AwsVolume[] } {
  const instances = new Map<string, AwsInstance>();
  const volumes = new Map<string, AwsVolume>();

  function keep<Resource>(found: Map<string, Resource>, id: string, resource: Resource, name: string): void {
    if (found.has(id) && !isDeepStrictEqual(found.get(id), resource)) {
      warn(`${id} is described twice, and differently; the later one, in ${name}, counts`);
    }
    found.set(id, resource);
  }

  /** Lists may nest or stand alone, as `--query` and `jq` leave them. */
  function collect(value: unknown, name: string): void {
    if (Array.isArray(value)) {
      for (const item of value) collect(item, name);
      return;
    }
    const keys = (typeof value === "object" ? { ...value } : {}) as Record<string, unknown>;
    const lists = LISTS.map((key) => keys[key]).filter(Array.isArray);
    if (lists.length > 0) {
      if (keys.NextToken)
        warn(`${name} has a NextToken, so it is one page; what later pages hold is missing unless they are given too`);
      collect(lists, name);
    } else if (typeof keys.VolumeId === "string") {
      keep(volumes, keys.VolumeId, validate(awsVolume, keys, `${name}: ${keys.VolumeId}`), name);
    } else if (typeof keys.InstanceId === "string") {
      keep(instances, keys.InstanceId, validate(awsInstance, keys, `${name}: ${keys.InstanceId}`), name);
    } else throw new InputError(`${name}: ${whatIsWrong(value)}`);
  }

  for (const { name, document } of sources) collect(document, name);
  return { instances: byId(instances), volumes: byId(volumes) };
}

const byId = <Resource>(found: Map<string, Resource>) =>
  [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, it]) => it);

function whatIsWrong(value: unknown): string {
  if (value === undefined) return "it is empty; did the aws command fail?";
  if (typeof value === "string" && /^(?:RESERVATIONS|VOLUMES)\s|^-{5}/.test(value)) {
    return "this is from --output text or table; run the aws command again with --output json";
  }
  return "expected the JSON of aws ec2 describe-instances or describe-volumes, with the key Reservations or Volumes";
}
