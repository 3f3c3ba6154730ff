import type { Cloud } from "../cloud/cloud.ts";
import type { ActionTraits } from "../faults/effect.ts";
import type { ServiceRequest } from "../protocol/service.ts";
import { iamId, type RoleSession } from "../protocol/temporary-credentials.ts";

/** An answer's elements, which STS names as its SDK members. */
export interface Elements {
  [name: string]: string | Elements | undefined;
}

export interface StsAction extends ActionTraits {
  run(request: ServiceRequest): Elements;
}

export const assumedRole = (cloud: Cloud, accountId: string, { role, name }: RoleSession) => ({
  id: `${iamId(cloud, "AROA", `${accountId}/${role}`)}:${name}`,
  arn: `arn:aws:sts::${accountId}:assumed-role/${role}/${name}`,
});
