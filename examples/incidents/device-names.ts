// 2016. 43 pods with one volume each, two nodes with room for them all, and a client that runs out of device names.
import { type Cluster, claimedVolumes, countIn, provision, workersOf, zoneOf } from "./cluster.ts";

const PODS = 43;

/** The only names that the client of the day handed out. */
export const F_TO_P = [..."fghijklmnop"].map((letter) => `/dev/xvd${letter}`);

export async function deviceNames(cluster: Cluster, devices: string[]) {
  const { ec2, admin } = cluster;
  for (let pod = 0; pod < PODS; pod++) {
    const workers = await workersOf(ec2);
    const node = workers[pod % workers.length] ?? {};
    const VolumeId = await provision(cluster, zoneOf(node), `data-${pod}`);
    const taken = node.BlockDeviceMappings?.map((mapping) => mapping.DeviceName) ?? [];
    const Device = devices.find((device) => !taken.includes(device));
    if (Device) await ec2.attachVolume({ VolumeId, InstanceId: node.InstanceId, Device });
  }
  await admin.settle();
  const seen = await claimedVolumes(cluster);
  return { attached: countIn("attached", seen), of: seen.length };
}
