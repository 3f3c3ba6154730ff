import type { Cloud } from "../cloud.ts";

export class LaunchTemplates {
  constructor(readonly cloud: Cloud) {}
}
