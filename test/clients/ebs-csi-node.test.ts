import { buildDriverFirst, createVolumes, publish, test } from "./driver-fixtures.ts";

buildDriverFirst();

// Over its EBS maximum an instance refuses a volume. Under it, but with no slot free, the volume stays `attaching`.
const refused = { error: /AttachmentLimitExceeded/, state: "detached" };
const stalled = { error: /deadline/i, state: "attaching" };

const NODES = [
  ["an m6i.large", 26, { type: "m6i.large" }, refused],
  ["an m7i.large", 31, { type: "m7i.large" }, refused],
  ["an m6i.large with 3 network interfaces", 24, { type: "m6i.large", networkInterfaces: 3 }, stalled],
  ["an m6i.large that booted with a further volume", 25, { type: "m6i.large", volumes: [{}] }, refused],
];

test.concurrent.for(NODES)(
  "on %s the node service reports %i volumes, and exactly that many attach",
  async ([, allocatable, { type, ...entry }, next], { world, driver, expect }) => {
    const cloud = await world();
    const node = await cloud.node(type, entry);
    const { url: metadataUrl } = await cloud.admin.openMetadata(node);
    const [nodeService, { csi }] = await Promise.all([
      driver(cloud, { mode: "node", metadataUrl, flags: ["--metadata-sources=imds"] }),
      driver(cloud, { flags: ["--batching"] }),
    ]);

    expect(await nodeService.csi.nodeInfo()).toMatchObject({
      nodeId: node,
      maxVolumesPerNode: allocatable,
      accessibleTopology: { segments: { "topology.kubernetes.io/zone": cloud.zone } },
    });

    const [extra, ...volumes] = await createVolumes(csi, allocatable + 1, cloud.zone);
    const devices = await Promise.all(volumes.map((volume) => publish(csi, volume, node)));
    expect(new Set(devices).size).toBe(allocatable);

    await expect(csi.publish(extra, node, { timeoutMs: 10_000 })).rejects.toThrow(next.error);
    await cloud.settle();
    expect(await cloud.attachmentState(extra)).toBe(next.state);
  },
);
