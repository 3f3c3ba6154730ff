import { invalidCombination, invalidValue } from "../../cloud/aws-error.ts";
import { LONGEST_CLIENT_TOKEN } from "../../cloud/client-tokens.ts";
import { grantEncryption } from "../../cloud/volumes/encryption.ts";
import { volumeTokenMismatch, volumeTokenSpent } from "../../cloud/volumes/errors.ts";
import { creating } from "../../cloud/volumes/transitions.ts";
import { checkMultiAttach, grantCapacity, volumeTypeNamed } from "../../cloud/volumes/volume-types.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { requestedZone } from "../zones/requested-zone.ts";
import { newVolumeView } from "./volume-view.ts";

export const createVolume = action(
  "CreateVolume",
  {
    models: [
      "AvailabilityZone",
      "AvailabilityZoneId",
      "Size",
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
    starts: [creating],
  },
  (request, cloud) => {
    const zone = required(requestedZone(cloud, request), "zone");
    const capacity = grantCapacity({
      type: volumeTypeNamed(request.VolumeType),
      size: required(request.Size, "size/snapshot"),
      iops: request.Iops,
      throughput: request.Throughput,
    });
    const encryption = grantEncryption(cloud, request.Encrypted, request.KmsKeyId);
    const { volume: tags } = requestedTags(request.TagSpecifications, "volume");
    if (request.VolumeInitializationRate !== undefined) {
      throw invalidCombination(
        "You can't specify VolumeInitializationRate for volumes that are not created from a snapshot.",
      );
    }
    stopIfDryRun(request);
    const multiAttach = request.MultiAttachEnabled ?? false;
    if (multiAttach) checkMultiAttach(capacity.type);
    if ((request.ClientToken?.length ?? 0) > LONGEST_CLIENT_TOKEN) {
      throw invalidValue(`Client token must be less than or equal to ${LONGEST_CLIENT_TOKEN} characters.`);
    }

    const { Iops, Encrypted, KmsKeyId, MultiAttachEnabled } = request;
    const volume = cloud.clientTokens.once({
      action: "CreateVolume",
      token: request.ClientToken,
      // To AWS, a default throughput written out is the same request, but default IOPS or a false flag is not.
      parameters: { zone: zone.id, ...capacity, Iops, Encrypted, KmsKeyId, MultiAttachEnabled, tags },
      mismatch: volumeTokenMismatch,
      create: () => cloud.volumes.beginCreate(zone, { ...capacity, ...encryption, multiAttach }, { tags }),
      idOf: (created) => created.id,
      replay: (id) => {
        const earlier = cloud.volumes.table.get(id);
        if (!earlier) throw volumeTokenSpent();
        return earlier;
      },
    });
    // The answer echoes the key as it was asked for; only later reads show the default key.
    return { ...newVolumeView(volume, cloud), KmsKeyId: KmsKeyId || undefined };
  },
);
