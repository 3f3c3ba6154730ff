import { ec2 } from "../ec2/service.ts";
import type { ActionTraits } from "../faults/effect.ts";
import { instanceMetadata } from "../metadata/metadata-service.ts";
import type { Service } from "../protocol/service.ts";
import { ssm } from "../ssm/service.ts";
import { sts } from "../sts/service.ts";

/** The action that an `X-Amz-Target` header names, if it is one of SSM's. */
export const ssmActionOf = (target: unknown) => /^AmazonSSM\.(.+)/.exec(String(target))?.[1];

/** The service that a request is for: the one in its credential scope, else the one that has its action. */
export function serviceFor(scope: string | undefined, action: string | undefined, target?: unknown): Service {
  if (scope === "ssm" || ssmActionOf(target)) return ssm;
  return scope === "sts" || (scope !== "ec2" && sts.actions.has(action ?? "")) ? sts : ec2;
}

/** Every call that a fault can match. */
export const allActions: ActionTraits[] = [
  ...ec2.actions.values(),
  ...sts.actions.values(),
  ...ssm.actions.values(),
  instanceMetadata,
];
