import type { Cloud } from "../cloud.ts";

export class EbsDefaults {
  constructor(readonly cloud: Cloud) {}
}
