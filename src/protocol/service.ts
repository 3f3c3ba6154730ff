import type { AwsError } from "../cloud/aws-error.ts";
import type { Cloud } from "../cloud/cloud.ts";
import type { ActionTraits } from "../faults/effect.ts";
import type { Params } from "./form.ts";

export interface ServiceRequest {
  params: Params;
  cloud: Cloud;
  requestId: string;
  /** Of temporary credentials. */
  sessionToken?: string;
}

/** An AWS service as the server sees it: its actions and its wire format. */
export interface Service<Action extends ActionTraits = ActionTraits> {
  headers: Record<string, string>;
  actions: ReadonlyMap<string, Action>;
  /** Throws the refusal of a name that is not among `actions`. */
  refuseAction(name: string): never;
  /** Decodes the request, runs the action and encodes its answer. It throws an `AwsError` to refuse. */
  answer(action: Action, request: ServiceRequest): string;
  encodeError(error: AwsError, requestId: string): string;
}
