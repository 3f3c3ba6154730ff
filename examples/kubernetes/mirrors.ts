import type { KubeApi } from "./kube-api.ts";
import {
  type Claim,
  CSI_NODES,
  type CsiNode,
  type KubeObject,
  NODES,
  type Node,
  type PersistentVolume,
  type Pod,
  VOLUME_ATTACHMENTS,
  type VolumeAttachment,
} from "./objects.ts";
import type { Supervisor } from "./supervisor.ts";

export type Mirrors = ReturnType<typeof startMirrors>;

/** Copies of the cluster's objects, by `name` or `namespace/name`, which watches keep a moment behind. */
export function startMirrors(supervisor: Supervisor, api: KubeApi) {
  function mirror<Item extends KubeObject>(path: string): ReadonlyMap<string, Item> {
    const copies = new Map<string, Item>();
    supervisor.loop("watches", async () => {
      const list = await api.get<{ items: Item[]; metadata: { resourceVersion: string } }>(path);
      copies.clear();
      for (const item of list.items) copies.set(keyOf(item), item);
      for await (const { type, object } of api.watch<Item>(path, list.metadata.resourceVersion)) {
        if (type === "ERROR") return;
        if (type === "DELETED") copies.delete(keyOf(object));
        else copies.set(keyOf(object), object);
      }
    });
    return copies;
  }

  return {
    nodes: mirror<Node>(NODES),
    csiNodes: mirror<CsiNode>(CSI_NODES),
    pods: mirror<Pod>("/api/v1/pods"),
    claims: mirror<Claim>("/api/v1/persistentvolumeclaims"),
    volumes: mirror<PersistentVolume>("/api/v1/persistentvolumes"),
    attachments: mirror<VolumeAttachment>(VOLUME_ATTACHMENTS),
  };
}

const keyOf = ({ metadata: { namespace, name } }: KubeObject) => (namespace ? `${namespace}/${name}` : name);
