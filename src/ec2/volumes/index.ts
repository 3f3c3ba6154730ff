export { attachVolume } from "./attach-volume.ts";
export { createVolume } from "./create-volume.ts";
export { deleteVolume } from "./delete-volume.ts";
export { describeVolumes } from "./describe-volumes.ts";
export { detachVolume } from "./detach-volume.ts";
