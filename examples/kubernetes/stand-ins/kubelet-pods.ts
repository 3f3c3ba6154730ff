import type { Context } from "../context.ts";
import { isReady, type Node, type Pod } from "../objects.ts";

/** A stand-in for the kubelets' work on pods: on a Ready Node, pods start once their volumes are attached, and end. */
export function startPodKubelets({ supervisor, api, mirrors }: Context): void {
  function hasItsVolumes({ metadata, spec }: Pod, node: Node): boolean {
    const attached = new Set(node.status.volumesAttached?.map(({ name }) => name));
    return (spec.volumes ?? []).every(({ name, persistentVolumeClaim, ephemeral }) => {
      const claimName = ephemeral ? `${metadata.name}-${name}` : persistentVolumeClaim?.claimName;
      if (!claimName) return true;
      const claim = mirrors.claims.get(`${metadata.namespace}/${claimName}`);
      const volume = mirrors.volumes.get(claim?.spec.volumeName ?? "");
      if (!volume) return false;
      const { csi } = volume.spec;
      return !csi || attached.has(`kubernetes.io/csi/${csi.driver}^${csi.volumeHandle}`);
    });
  }

  async function sync(pod: Pod) {
    const node = mirrors.nodes.get(pod.spec.nodeName ?? "");
    if (!node || !isReady(node)) return;
    const { namespace, name, uid, deletionTimestamp } = pod.metadata;
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
    if (deletionTimestamp) {
      await api.delete(path, { gracePeriodSeconds: 0, preconditions: { uid } });
    } else if (["Pending", "Running"].includes(pod.status.phase) && !isReady(pod) && hasItsVolumes(pod, node)) {
      await api.patch(`${path}/status`, { metadata: { uid }, status: runningStatus(pod) });
    }
  }

  supervisor.loop("kubelet", () =>
    Promise.all(
      [...mirrors.pods.values()].map((pod) => sync(pod).catch((error) => supervisor.report("kubelet", error))),
    ),
  );
}

function runningStatus({ spec }: Pod) {
  const now = new Date().toISOString();
  return {
    phase: "Running",
    startTime: now,
    conditions: ["Initialized", "ContainersReady", "Ready"].map((type) => ({
      type,
      status: "True",
      lastTransitionTime: now,
    })),
    containerStatuses: spec.containers.map(({ name, image }) => ({
      name,
      image,
      ready: true,
      started: true,
      state: { running: { startedAt: now } },
    })),
  };
}
