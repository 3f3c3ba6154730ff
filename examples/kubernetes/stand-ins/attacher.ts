import { setTimeout as sleep } from "node:timers/promises";
import type { CsiClient } from "../../clients/csi-client.ts";
import type { Context } from "../context.ts";
import { DRIVER_NAME, VOLUME_ATTACHMENTS, type VolumeAttachment } from "../objects.ts";

const FINALIZER = "external-attacher/ebs-csi-aws-com";
// A detach may come when the CSINode or the PersistentVolume is gone, so the attachment keeps both ids.
const NODE_ID = "csi.alpha.kubernetes.io/node-id";
const VOLUME_ID = "ec2sim/volume-id";

const CALL = { timeoutMs: 15_000 };
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** A stand-in for external-attacher: it turns VolumeAttachments into the driver's publish and unpublish calls. */
export function startAttacher({ supervisor, api, mirrors }: Context, csi: CsiClient): void {
  const pathOf = ({ metadata }: VolumeAttachment) => `${VOLUME_ATTACHMENTS}/${metadata.name}`;
  const setStatus = (attachment: VolumeAttachment, status: object) =>
    api.patch(`${pathOf(attachment)}/status`, { metadata: { uid: attachment.metadata.uid }, status });

  async function attach(attachment: VolumeAttachment) {
    const { nodeName, source } = attachment.spec;
    const nodeId = mirrors.csiNodes.get(nodeName)?.spec.drivers?.find(({ name }) => name === DRIVER_NAME)?.nodeID;
    const volumeId = mirrors.volumes.get(source.persistentVolumeName ?? "")?.spec.csi?.volumeHandle;
    if (!nodeId || !volumeId) return;
    const annotations = { [NODE_ID]: nodeId, [VOLUME_ID]: volumeId };
    const { uid } = attachment.metadata;
    await api.patch(pathOf(attachment), { metadata: { uid, finalizers: [FINALIZER], annotations } });
    const devicePath = await csi.publish(volumeId, nodeId, CALL);
    await setStatus(attachment, { attached: true, attachmentMetadata: { devicePath }, attachError: null });
  }

  async function detach(attachment: VolumeAttachment) {
    const { uid, finalizers, annotations = {} } = attachment.metadata;
    const { [NODE_ID]: nodeId, [VOLUME_ID]: volumeId } = annotations;
    if (!finalizers?.includes(FINALIZER) || !nodeId || !volumeId) return;
    await csi.unpublish(volumeId, nodeId, CALL);
    await api.patch(pathOf(attachment), { metadata: { uid, "$deleteFromPrimitiveList/finalizers": [FINALIZER] } });
  }

  async function work(attachment: VolumeAttachment, failures: number): Promise<number> {
    const deleted = attachment.metadata.deletionTimestamp;
    try {
      await (deleted ? detach(attachment) : attach(attachment));
      return 0;
    } catch (error) {
      supervisor.report("attacher", `${attachment.metadata.name}: ${error}`);
      const failure = { time: new Date().toISOString(), message: (error as Error).message.slice(0, 1000) };
      await setStatus(attachment, { [deleted ? "detachError" : "attachError"]: failure }).catch(() => {});
      await sleep(Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS), undefined, { ref: false });
      return failures + 1;
    }
  }

  const busy = new Set<string>();
  const failuresOf = new Map<string, number>();
  supervisor.loop("attacher", () => {
    for (const attachment of mirrors.attachments.values()) {
      const { uid, deletionTimestamp } = attachment.metadata;
      const settled = attachment.status.attached && !deletionTimestamp;
      if (attachment.spec.attacher !== DRIVER_NAME || settled || busy.has(uid)) continue;
      busy.add(uid);
      void work(attachment, failuresOf.get(uid) ?? 0).then((failures) => {
        if (failures > 0) failuresOf.set(uid, failures);
        else failuresOf.delete(uid);
        busy.delete(uid);
      });
    }
  });
}
