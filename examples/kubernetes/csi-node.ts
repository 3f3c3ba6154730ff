import { startDriver } from "../clients/ebs-csi-driver.ts";
import type { Context } from "./context.ts";
import { CSI_NODES, DRIVER_NAME, hasTaint, NODES, type Node } from "./objects.ts";

export const STARTUP_TAINT = `${DRIVER_NAME}/agent-not-ready`;

/**
 * Starts the real node service on an instance's metadata and publishes its answer as a kubelet does, in labels and
 * a CSINode. Nothing is mounted, so the service runs only until it has removed its start-up taint.
 */
export async function registerDriver(context: Context, instanceId: string, { metadata: { name, uid } }: Node) {
  const { supervisor, server, api, options, programs, kubeconfig } = context;
  const limit = options.volumeLimit === undefined ? [] : [`--volume-attach-limit=${options.volumeLimit}`];
  const driver = await startDriver({
    clientConfig: server.clientConfig,
    program: programs.driver,
    mode: "node",
    metadataUrl: (await server.admin.openMetadata(instanceId)).url,
    flags: ["--metadata-sources=imds", `--kubeconfig=${kubeconfig}`, ...limit],
    environment: { CSI_NODE_NAME: name },
    logFile: supervisor.logFile("ebs-csi-node"),
  });
  try {
    const { nodeId, maxVolumesPerNode, accessibleTopology } = await driver.csi.nodeInfo();
    const labels = accessibleTopology.segments;
    await api.patch(`${NODES}/${name}`, { metadata: { labels } });
    await api.apply(`${CSI_NODES}/${name}`, {
      apiVersion: "storage.k8s.io/v1",
      kind: "CSINode",
      metadata: { name, ownerReferences: [{ apiVersion: "v1", kind: "Node", name, uid }] },
      spec: {
        drivers: [
          {
            name: DRIVER_NAME,
            nodeID: nodeId,
            topologyKeys: Object.keys(labels).sort(),
            allocatable: { count: maxVolumesPerNode },
          },
        ],
      },
    });
    await supervisor.until("the driver to remove its taint", () => {
      const node = context.mirrors.nodes.get(name);
      return !options.startupTaint || !node || !hasTaint(node, STARTUP_TAINT);
    });
  } finally {
    await driver.stop();
  }
}
