// 2024. A pod with 27 volumes lands on a new node before the scheduler has learnt the node's limit.
import type { EC2, Instance } from "@aws-sdk/client-ec2";
import { type Cluster, claimedVolumes, countIn, provision, TWO_LETTER_DEVICES, zoneOf } from "./cluster.ts";

const POD_VOLUMES = 27;

type Limit = (ec2: EC2, node: Instance) => Promise<number>;

/** A node that has not reported a limit yet counts as having none. */
export const noLimitYet: Limit = async () => Infinity;

/** The remedy: the scheduler waits until the node has reported what it has room for. */
export const reportedLimit: Limit = async (ec2, node) => {
  const { InstanceTypes = [] } = await ec2.describeInstanceTypes({
    InstanceTypes: node.InstanceType && [node.InstanceType],
  });
  const { MaximumEbsAttachments = 0, AttachmentLimitType } = InstanceTypes[0]?.EbsInfo ?? {};
  const extraInterfaces = AttachmentLimitType === "shared" ? (node.NetworkInterfaces?.length ?? 1) - 1 : 0;
  return MaximumEbsAttachments - extraInterfaces - (node.BlockDeviceMappings?.length ?? 0);
};

export async function attachStall(cluster: Cluster, limitOf: Limit) {
  const { ec2, admin, workers } = cluster;
  const [node = {}] = workers;
  const volumes: string[] = [];
  for (let i = 0; i < POD_VOLUMES; i++) volumes.push(await provision(cluster, zoneOf(node), `data-${i}`));

  const limit = await limitOf(ec2, node);
  if (POD_VOLUMES <= limit) {
    for (const [i, VolumeId] of volumes.entries()) {
      await ec2.attachVolume({ VolumeId, InstanceId: node.InstanceId, Device: TWO_LETTER_DEVICES[i] });
    }
  }
  await admin.advance("1h");
  const seen = await claimedVolumes(cluster);
  return { limit, attached: countIn("attached", seen), attaching: countIn("attaching", seen) };
}
