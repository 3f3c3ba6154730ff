// The fields of Kubernetes' objects that the stand-ins read.

export const DRIVER_NAME = "ebs.csi.aws.com";

export const NODES = "/api/v1/nodes";
export const CSI_NODES = "/apis/storage.k8s.io/v1/csinodes";
export const VOLUME_ATTACHMENTS = "/apis/storage.k8s.io/v1/volumeattachments";

export interface KubeObject {
  metadata: {
    name: string;
    namespace?: string;
    uid: string;
    resourceVersion: string;
    deletionTimestamp?: string;
    finalizers?: string[];
    annotations?: Record<string, string>;
  };
}

interface Condition {
  type: string;
  status: string;
}

export interface Node extends KubeObject {
  spec: { taints?: { key: string }[] };
  status: { conditions?: Condition[]; volumesAttached?: { name: string }[] };
}

export interface CsiNode extends KubeObject {
  spec: { drivers: { name: string; nodeID: string }[] | null };
}

export interface Pod extends KubeObject {
  spec: {
    nodeName?: string;
    containers: { name: string; image: string }[];
    volumes?: { name: string; persistentVolumeClaim?: { claimName: string }; ephemeral?: object }[];
  };
  status: { phase: string; conditions?: Condition[] };
}

export interface Claim extends KubeObject {
  spec: { volumeName?: string };
}

export interface PersistentVolume extends KubeObject {
  spec: { csi?: { driver: string; volumeHandle: string } };
}

export interface VolumeAttachment extends KubeObject {
  spec: { attacher: string; nodeName: string; source: { persistentVolumeName?: string } };
  status: { attached: boolean };
}

export const isReady = ({ status }: Node | Pod) =>
  status.conditions?.some((condition) => condition.type === "Ready" && condition.status === "True") ?? false;

export const hasTaint = (node: Node, key: string) => node.spec.taints?.some((taint) => taint.key === key) ?? false;
