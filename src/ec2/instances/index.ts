export { describeInstances } from "./describe-instances.ts";
export { rebootInstances } from "./reboot-instances.ts";
export { runInstances } from "./run-instances.ts";
export { startInstances } from "./start-instances.ts";
export { stopInstances } from "./stop-instances.ts";
export { terminateInstances } from "./terminate-instances.ts";
