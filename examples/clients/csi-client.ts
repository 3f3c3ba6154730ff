import { Client, credentials, type ServiceError, status } from "@grpc/grpc-js";
import { loadSync, type PackageDefinition, type ServiceDefinition } from "@grpc/proto-loader";

const GIB = 2 ** 30;
const ZONE_KEY = "topology.kubernetes.io/zone";
const CAPABILITY = { mount: { fsType: "ext4" }, accessMode: { mode: "SINGLE_NODE_WRITER" } };

type Parameters = Record<string, string>;

export interface CallOptions {
  /** The call's deadline; 60 s if absent, as for Kubernetes' provisioner. */
  timeoutMs?: number;
}

export interface NewVolume {
  name: string;
  zone: string;
  sizeGiB?: number;
  /** Those of a StorageClass. */
  parameters?: Parameters;
  source?: { snapshot: { snapshotId: string } } | { volume: { volumeId: string } };
}

export interface CsiVolume {
  volumeId: string;
  capacityBytes: number;
  volumeContext: Parameters;
  accessibleTopology: { segments: Parameters }[];
}

export interface CsiSnapshot {
  snapshotId: string;
  sourceVolumeId: string;
  sizeBytes: number;
  readyToUse: boolean;
}

export interface NodeInfo {
  nodeId: string;
  maxVolumesPerNode: number;
  accessibleTopology: { segments: Parameters };
}

/** A driver's refusal, or a deadline that passed. */
class CsiError extends Error {
  override readonly name = "CsiError";
  /** gRPC's name for it, such as `RESOURCE_EXHAUSTED`. */
  readonly code: string;

  constructor({ code, details }: ServiceError, deadline: number) {
    // At the deadline the driver resets the stream, and that can arrive before the client's own timer fires.
    const late = code === status.CANCELLED && Date.now() >= deadline;
    super(late ? "Deadline exceeded" : details);
    this.code = status[late ? status.DEADLINE_EXCEEDED : code];
  }
}

/** The calls that Kubernetes' sidecars and kubelet make to a CSI driver, for single-writer ext4 volumes. */
export class CsiClient {
  private readonly services: PackageDefinition;
  private readonly client: Client;

  constructor(socket: string, protoFile: string) {
    this.services = loadSync(protoFile, { longs: Number, enums: String, defaults: true });
    this.client = new Client(`unix://${socket}`, credentials.createInsecure());
  }

  /** Rejects unless the driver is healthy. */
  async probe(): Promise<void> {
    await this.call("Identity", "Probe", {});
  }

  nodeInfo(): Promise<NodeInfo> {
    return this.call("Node", "NodeGetInfo", {});
  }

  async createVolume(volume: NewVolume, options?: CallOptions): Promise<CsiVolume> {
    const topology = [{ segments: { [ZONE_KEY]: volume.zone } }];
    const request = {
      name: volume.name,
      capacityRange: { requiredBytes: (volume.sizeGiB ?? 1) * GIB },
      volumeCapabilities: [CAPABILITY],
      parameters: volume.parameters,
      volumeContentSource: volume.source,
      accessibilityRequirements: { requisite: topology, preferred: topology },
    };
    return (await this.call<{ volume: CsiVolume }>("Controller", "CreateVolume", request, options)).volume;
  }

  async deleteVolume(volumeId: string, options?: CallOptions): Promise<void> {
    await this.call("Controller", "DeleteVolume", { volumeId }, options);
  }

  /** Attaches a volume to a node, and gives its device name. */
  async publish(volumeId: string, nodeId: string, options?: CallOptions): Promise<string> {
    const request = { volumeId, nodeId, volumeCapability: CAPABILITY };
    type Answer = { publishContext: { devicePath: string } };
    const answer = await this.call<Answer>("Controller", "ControllerPublishVolume", request, options);
    return answer.publishContext.devicePath;
  }

  async unpublish(volumeId: string, nodeId: string, options?: CallOptions): Promise<void> {
    await this.call("Controller", "ControllerUnpublishVolume", { volumeId, nodeId }, options);
  }

  /** Gives the new size in GiB. */
  async expand(volumeId: string, sizeGiB: number): Promise<number> {
    const request = { volumeId, capacityRange: { requiredBytes: sizeGiB * GIB }, volumeCapability: CAPABILITY };
    const answer = await this.call<{ capacityBytes: number }>("Controller", "ControllerExpandVolume", request);
    return answer.capacityBytes / GIB;
  }

  /** Applies the parameters of a VolumeAttributesClass. */
  async modify(volumeId: string, mutableParameters: Parameters): Promise<void> {
    await this.call("Controller", "ControllerModifyVolume", { volumeId, mutableParameters });
  }

  /** Does not wait: the caller repeats it until the snapshot is `readyToUse`. */
  async createSnapshot(name: string, sourceVolumeId: string, parameters?: Parameters): Promise<CsiSnapshot> {
    const request = { name, sourceVolumeId, parameters };
    return (await this.call<{ snapshot: CsiSnapshot }>("Controller", "CreateSnapshot", request)).snapshot;
  }

  async listSnapshots(sourceVolumeId: string): Promise<CsiSnapshot[]> {
    type Answer = { entries: { snapshot: CsiSnapshot }[] };
    const { entries } = await this.call<Answer>("Controller", "ListSnapshots", { sourceVolumeId });
    return entries.map(({ snapshot }) => snapshot);
  }

  async deleteSnapshot(snapshotId: string): Promise<void> {
    await this.call("Controller", "DeleteSnapshot", { snapshotId });
  }

  close(): void {
    this.client.close();
  }

  private call<Answer>(service: string, name: string, request: object, options: CallOptions = {}): Promise<Answer> {
    const method = (this.services[`csi.v1.${service}`] as ServiceDefinition)[name];
    if (!method) throw new Error(`csi.proto has no ${service}.${name}`);
    const { path, requestSerialize, responseDeserialize } = method;
    const deadline = Date.now() + (options.timeoutMs ?? 60_000);
    return new Promise((resolve, reject) => {
      this.client.makeUnaryRequest(
        path,
        requestSerialize,
        responseDeserialize,
        request,
        { deadline },
        (error, answer) => (error ? reject(new CsiError(error, deadline)) : resolve(answer as Answer)),
      );
    });
  }
}
