import type { Cloud } from "../cloud.ts";

export class KeyPairs {
  constructor(readonly cloud: Cloud) {}
}
