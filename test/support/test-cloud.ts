import { EC2 } from "@aws-sdk/client-ec2";
import { type ServerOptions, startServer } from "ec2sim";

export const START_TIME = "2026-01-01T00:00:00.000Z";

/** A server of a test's own, on the manual clock, with the real SDK pointed at it and its retries off. */
export async function startCloud(options: ServerOptions = {}) {
  const server = await startServer({ clock: "manual", startTime: START_TIME, ...options });
  const { admin, url } = server;
  const clients = [];

  const client = ({ account = server.clientConfig.credentials.accessKeyId, ...config } = {}) => {
    const credentials = { accessKeyId: account, secretAccessKey: "test" };
    clients.push(new EC2({ ...server.clientConfig, maxAttempts: 1, credentials, ...config }));
    return clients.at(-1);
  };
  const ec2: EC2 = client();
  const zone = `${server.clientConfig.region}a`;

  const cloud = {
    server,
    url,
    admin,
    ec2,
    /** Another SDK client: `{ region }`, `{ account }` or any of the SDK's own options. */
    client,
    zone,
    advance: (by) => admin.advance(by),
    settle: () => admin.settle(),

    /** Posts wire parameters without the SDK. */
    async post(params, init = {}) {
      const body = typeof params === "string" ? params : new URLSearchParams({ Version: "2016-11-15", ...params });
      const response = await fetch(url, { method: "POST", body, ...init });
      const text = await response.text();
      return { status: response.status, headers: response.headers, text, code: /<Code>(.*)<\/Code>/.exec(text)?.[1] };
    },

    async image(name = "al2023-*-x86_64") {
      const { Images } = await ec2.describeImages({ Filters: [{ Name: "name", Values: [name] }] });
      return Images[0].ImageId;
    },

    /** The id of a running instance, seeded from an entry's keys. */
    async node(type = "m5.large", entry = {}) {
      return (await admin.seed({ instances: [{ type, zone, ...entry }] })).instances[0];
    },

    /** An instance with as many volumes as its type takes. */
    async fullNode(type, settings = {}) {
      const id = await cloud.node(type);
      const { InstanceTypes } = await ec2.describeInstanceTypes({ InstanceTypes: [type] });
      const count = InstanceTypes[0].EbsInfo.MaximumEbsAttachments - 1;
      const { volumes } = await admin.seed({ settings, volumes: [{ count, zone, attach: { instance: id } }] });
      return { id, dataVolumes: volumes };
    },

    /** The id of an available volume, made through the API. */
    async newVolume(request = {}) {
      const { VolumeId } = await ec2.createVolume({ AvailabilityZone: zone, Size: 1, ...request });
      await admin.settle();
      return VolumeId;
    },

    /** Starts to attach a new volume, and gives its id. */
    async attachNewVolume(instanceId, device = "/dev/sdf", request = {}) {
      const volumeId = await cloud.newVolume(request);
      await ec2.attachVolume({ VolumeId: volumeId, InstanceId: instanceId, Device: device });
      return volumeId;
    },

    volume: async (id) => (await ec2.describeVolumes({ VolumeIds: [id] })).Volumes[0],
    instance: async (id) => (await ec2.describeInstances({ InstanceIds: [id] })).Reservations[0].Instances[0],
    attachmentState: async (id) => (await cloud.volume(id)).Attachments[0]?.State ?? "detached",

    async close() {
      for (const each of clients) each.destroy();
      await server.close();
    },
  };
  return cloud;
}

export type TestCloud = Awaited<ReturnType<typeof startCloud>>;
