import type { Cloud } from "../cloud.ts";

export class InternetGateways {
  constructor(readonly cloud: Cloud) {}
}
