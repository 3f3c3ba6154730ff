import { ec2 } from "../ec2/service.ts";
import type { ActionTraits } from "../faults/effect.ts";
import { instanceMetadata } from "../metadata/metadata-service.ts";
import type { Service } from "../protocol/service.ts";
import { sts } from "../sts/service.ts";

/** The service that a request is for: the one in its credential scope, else the one that has its action. */
export function serviceFor(scope: string | undefined, action: string | undefined): Service {
  return scope === "sts" || (scope !== "ec2" && sts.actions.has(action ?? "")) ? sts : ec2;
}

/** Every call that a fault can match. */
export const allActions: ActionTraits[] = [...ec2.actions.values(), ...sts.actions.values(), instanceMetadata];
