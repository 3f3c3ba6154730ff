import { fileURLToPath } from "node:url";

/** The node and the volume that the recipes seed. */
export const NODE = "i-0aaaaaaaaaaaaaaaa";
export const VOLUME = "vol-0aaaaaaaaaaaaaaaa";

/** The terminated node of `poisoned-batch`, and the volume meant for it. */
export const LOST_NODE = "i-0bbbbbbbbbbbbbbbb";
export const OTHER_VOLUME = "vol-0bbbbbbbbbbbbbbbb";

const seedFile = (path) => fileURLToPath(new URL(`../../examples/ebs-csi-driver/${path}.yaml`, import.meta.url));
export const recipe = (name) => seedFile(`recipes/${name}`);
export const mix = (name) => seedFile(`mixes/${name}`);

/** The driver's volumes as they are, which no fault distorts. */
export async function trueVolumes({ admin }) {
  return (await admin.state()).volumes.filter(({ tags }) => tags?.CSIVolumeName);
}

/** A volume's attachment as it is, if it has one. */
export async function trueAttachment({ admin }, volumeId) {
  return (await admin.state()).volumes.find(({ id }) => id === volumeId).attach;
}
