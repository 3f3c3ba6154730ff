import type { CreateVolumeRequest } from "@aws-sdk/client-ec2";
import { invalidCombination, invalidValue } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { checkVolumeQuotas } from "../../cloud/limits/quotas.ts";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import type { Snapshot } from "../../cloud/snapshots/snapshots.ts";
import { grantEncryption } from "../../cloud/volumes/encryption.ts";
import { creating, initializing } from "../../cloud/volumes/transitions.ts";
import { checkMultiAttach, grantCapacity, volumeTypeNamed } from "../../cloud/volumes/volume-types.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { requestedZone } from "../zones/requested-zone.ts";
import { createOnce } from "./create-once.ts";
import { newVolumeView } from "./volume-view.ts";

const INITIALIZATION_RATES = { min: 100, max: 300 };

export const createVolume = action(
  "CreateVolume",
  {
    models: [
      "AvailabilityZone",
      "AvailabilityZoneId",
      "Size",
      "SnapshotId",
      "VolumeType",
      "Iops",
      "Throughput",
      "MultiAttachEnabled",
      "Encrypted",
      "KmsKeyId",
      "VolumeInitializationRate",
      "TagSpecifications",
      "ClientToken",
    ],
    starts: [creating, initializing],
  },
  (request, cloud) => {
    const { Iops, Encrypted, KmsKeyId, MultiAttachEnabled, VolumeInitializationRate: initializationRate } = request;
    const zone = required(requestedZone(cloud, request), "zone");
    const snapshot = requestedSnapshot(request, cloud);
    const type = volumeTypeNamed(request.VolumeType);
    const asked = required(request.Size ?? snapshot?.size, "size/snapshot");
    // AWS's documentation forbids a size below the snapshot's; AWS raises it.
    const size = snapshot && asked > 0 ? Math.max(asked, snapshot.size) : asked;
    const capacity = grantCapacity({ type, size, iops: Iops, throughput: request.Throughput });
    const encryption = grantEncryption(cloud, Encrypted, KmsKeyId, snapshot);
    const { volume: tags } = requestedTags(request.TagSpecifications, "volume");
    if (initializationRate !== undefined) checkInitializationRate(initializationRate, snapshot);
    stopIfDryRun(request);
    const multiAttach = MultiAttachEnabled ?? false;
    if (multiAttach) checkMultiAttach(type);
    // Before the token, as on AWS: near the quota, the repeat of a request that succeeded is refused.
    checkVolumeQuotas(cloud, [capacity]);

    const origin = { snapshotId: snapshot?.id, initializationRate };
    const spec = { ...capacity, ...encryption, ...origin, multiAttach };
    const volume = createOnce(cloud, {
      action: "CreateVolume",
      token: request.ClientToken,
      // To AWS, a default throughput written out is the same request, but default IOPS or a false flag is not.
      parameters: { zone: zone.id, ...capacity, ...origin, Iops, Encrypted, KmsKeyId, MultiAttachEnabled, tags },
      create: () =>
        snapshot
          ? cloud.volumes.beginRestore(zone, snapshot, spec, { tags })
          : cloud.volumes.beginCreate(zone, spec, { tags }),
    });
    // The answer echoes the key as it was asked for or inherited; only later reads show the default key.
    return { ...newVolumeView(volume, cloud), KmsKeyId: KmsKeyId || snapshot?.kmsKeyId };
  },
);

function requestedSnapshot({ SnapshotId, Encrypted }: CreateVolumeRequest, { snapshots }: Cloud): Snapshot | undefined {
  if (!SnapshotId) return undefined;
  const snapshot = snapshots.restorable(wellFormed(snapshotKind, SnapshotId));
  if (snapshot.encrypted && Encrypted === false) {
    throw invalidCombination("EncryptedVolume parameter [false] is inconsistent with snapshot encryption state [true]");
  }
  return snapshot;
}

function checkInitializationRate(rate: number, snapshot: Snapshot | undefined): void {
  if (!snapshot) {
    throw invalidCombination(
      "You can't specify VolumeInitializationRate for volumes that are not created from a snapshot.",
    );
  }
  if (rate < INITIALIZATION_RATES.min || rate > INITIALIZATION_RATES.max) {
    throw invalidValue("The value specified for VolumeInitializationRate is not in the allowed range.");
  }
}
