import type { Cloud } from "../cloud.ts";

export class NetworkAcls {
  constructor(readonly cloud: Cloud) {}
}
