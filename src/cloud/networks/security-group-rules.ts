import type { Cloud } from "../cloud.ts";

export class SecurityGroupRules {
  constructor(readonly cloud: Cloud) {}
}
