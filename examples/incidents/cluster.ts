import { EC2, type Instance, type Volume } from "@aws-sdk/client-ec2";
import { type AdminClient, startServer } from "ec2sim";

export interface Cluster {
  ec2: EC2;
  admin: AdminClient;
  workers: Instance[];
}

/** Runs `replay` against a fresh server with one of the bundled seeds, on a clock that only the replay moves. */
export async function withCluster<Result>(
  seed: string,
  replay: (cluster: Cluster) => Promise<Result>,
): Promise<Result> {
  const server = await startServer({ seed, clock: "manual" });
  const ec2 = new EC2(server.clientConfig);
  try {
    return await replay({ ec2, admin: server.admin, workers: await workersOf(ec2) });
  } finally {
    ec2.destroy();
    await server.close();
  }
}

export async function workersOf(ec2: EC2): Promise<Instance[]> {
  const { Reservations = [] } = await ec2.describeInstances({ Filters: [{ Name: "tag:role", Values: ["worker"] }] });
  return Reservations.flatMap((reservation) => reservation.Instances ?? []);
}

export const zoneOf = (instance: Instance) => instance.Placement?.AvailabilityZone ?? "";

/** Creates the volume of a persistent volume claim, and lets it become available. */
export async function provision({ ec2, admin }: Cluster, zone: string, claim: string): Promise<string> {
  const { VolumeId = "" } = await ec2.createVolume({
    AvailabilityZone: zone,
    Size: 1,
    TagSpecifications: [{ ResourceType: "volume", Tags: [{ Key: "claim", Value: claim }] }],
  });
  await admin.settle();
  return VolumeId;
}

/** The volumes of all claims, as EC2 reports them. */
export async function claimedVolumes({ ec2 }: Cluster): Promise<Volume[]> {
  const { Volumes = [] } = await ec2.describeVolumes({ Filters: [{ Name: "tag-key", Values: ["claim"] }] });
  return Volumes;
}

export const countIn = (state: string, volumes: Volume[]) =>
  volumes.filter((volume) => volume.Attachments?.[0]?.State === state).length;

/** `/dev/xvdba` to `/dev/xvdcz`, the names that Kubernetes used from 2017 on. */
export const TWO_LETTER_DEVICES = [..."bc"].flatMap((first) =>
  [..."abcdefghijklmnopqrstuvwxyz"].map((second) => `/dev/xvd${first}${second}`),
);
