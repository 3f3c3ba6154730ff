// 2019. 75 StatefulSets of two pods, and a client that picks each volume's zone from a hash of the set's name.
import { type Cluster, claimedVolumes, countIn, provision, TWO_LETTER_DEVICES, zoneOf } from "./cluster.ts";

const SETS = 75;
const REPLICAS = 2;
const VOLUMES_PER_NODE = 25;

/** The same chart in 75 namespaces. The namespace is no part of the hash. */
export const oneName = () => "web0";

/** The remedy: a name for each set. */
export const ownNames = (set: number) => `web${set}`;

function fnv1(text: string): number {
  return Buffer.from(text).reduce((hash, byte) => (Math.imul(hash, 16_777_619) ^ byte) >>> 0, 2_166_136_261);
}

export async function zoneImbalance(cluster: Cluster, nameOf: (set: number) => string) {
  const { ec2, admin, workers } = cluster;
  const zones = [...new Set(workers.map(zoneOf))].sort();
  const nodes = workers.map((worker) => ({ id: worker.InstanceId, zone: zoneOf(worker), volumes: 0 }));

  for (let set = 0; set < SETS; set++) {
    for (let ordinal = 0; ordinal < REPLICAS; ordinal++) {
      const zone = zones[((fnv1(nameOf(set)) + ordinal) >>> 0) % zones.length] ?? "";
      const VolumeId = await provision(cluster, zone, `namespace-${set}/www-${nameOf(set)}-${ordinal}`);
      const node = nodes.find((it) => it.zone === zone && it.volumes < VOLUMES_PER_NODE);
      if (!node) break; // The pod stays pending, and the set's next pod waits for it.
      await ec2.attachVolume({ VolumeId, InstanceId: node.id, Device: TWO_LETTER_DEVICES[node.volumes++] });
    }
  }
  await admin.settle();
  const seen = await claimedVolumes(cluster);
  return {
    perZone: zones.map((zone) => seen.filter((volume) => volume.AvailabilityZone === zone).length),
    neverRan: SETS * REPLICAS - countIn("attached", seen),
  };
}
