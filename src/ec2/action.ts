import type { EC2 } from "@aws-sdk/client-ec2";
import { AwsError, invalidCombination, missingParameter } from "../cloud/aws-error.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { isWellFormed, type ResourceKind } from "../cloud/resource-kind.ts";
import type { ActionTraits } from "../faults/effect.ts";
import type { Transition } from "../time/transition.ts";

export type ActionName = Capitalize<keyof EC2>;
type Method<Name extends ActionName> = EC2[Uncapitalize<Name> & keyof EC2];
export type Signature<Name extends ActionName> =
  Method<Name> extends (request: infer In, options: never, callback: (error: never, data?: infer Out) => void) => void
    ? { request: In; answer: Omit<Out, "$metadata"> }
    : never;

/** A member of the request, which covers all within it, or the path to a nested one. */
type Member<Request> = (keyof Request & string) | `${keyof Request & string}.${string}`;

interface Declaration<Request> {
  /** The parameters that have their effect. Any other but `DryRun` is refused. */
  models: Member<Request>[];
  /** The parameters that are accepted and change nothing. */
  ignores?: Member<Request>[];
  /** The names of the filters that it takes. */
  filters?: string[];
  /** The transitions that it may start, which faults can stall or fail. */
  starts?: Transition<Cloud>[];
}

export interface Action extends ActionTraits {
  models: string[];
  ignores: string[];
  filters: string[];
  accepts(path: string): boolean;
  run(request: object, cloud: Cloud): object;
}

/** Defines an action on the SDK's own request and answer types. It runs in a savepoint: a throw undoes it. */
export function action<Name extends ActionName>(
  name: Name,
  { models, ignores = [], filters = [], starts = [] }: Declaration<Signature<Name>["request"]>,
  run: (request: Signature<Name>["request"], cloud: Cloud) => Signature<Name>["answer"],
): Action {
  const declared = new Set<string>(["DryRun", ...models, ...ignores]);
  const accepts = (path: string): boolean =>
    declared.has(path) || (path.includes(".") && accepts(path.slice(0, path.lastIndexOf("."))));
  const reads = /^(Describe|Get)/.test(name);
  return { name, isEc2: true, reads, models, ignores, filters, starts, accepts, run: run as Action["run"] };
}

/** Call it where AWS answers a dry run: what is checked before that differs by action. */
export function stopIfDryRun(request: { DryRun?: boolean }): void {
  if (request.DryRun) throw new AwsError("DryRunOperation", "Request would have succeeded, but DryRun flag is set.");
}

export function required<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined || value === "" || (Array.isArray(value) && value.length === 0)) throw missingParameter(name);
  return value;
}

export function wellFormed(kind: ResourceKind, id: string, malformed = kind.malformed): string {
  if (!isWellFormed(kind, id)) throw malformed(id);
  return id;
}

export function allWellFormed(kind: ResourceKind, ids: string[] = [], malformed = kind.malformed): string[] {
  return ids.map((id) => wellFormed(kind, id, malformed));
}

/** The name of the one attribute that a Modify…Attribute request gives a value for. */
export function exactlyOneAttribute(values: Record<string, unknown>): string {
  const names = Object.keys(values).filter((name) => values[name] !== undefined);
  if (names.length > 1) throw invalidCombination(`Fields for multiple attribute types specified: ${names.join(", ")}`);
  if (!names[0]) throw invalidCombination("No attributes specified.");
  return names[0];
}
