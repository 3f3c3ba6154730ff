import { invalidValue } from "../../cloud/aws-error.ts";
import { checkVolumeQuotas } from "../../cloud/limits/quotas.ts";
import { grantEncryption } from "../../cloud/volumes/encryption.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { creating, initializing } from "../../cloud/volumes/transitions.ts";
import { checkMultiAttach, grantCapacity, volumeTypeNamed } from "../../cloud/volumes/volume-types.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { createOnce } from "./create-once.ts";
import { expectedVolumeId } from "./volume-ids.ts";
import { newVolumeView } from "./volume-view.ts";

export const copyVolumes = action(
  "CopyVolumes",
  {
    models: [
      "SourceVolumeId",
      "Size",
      "VolumeType",
      "Iops",
      "Throughput",
      "MultiAttachEnabled",
      "Encrypted",
      "KmsKeyId",
      "TagSpecifications",
      "ClientToken",
    ],
    starts: [creating, initializing],
  },
  (request, cloud) => {
    const { Size, Iops, Throughput, MultiAttachEnabled, Encrypted, KmsKeyId } = request;
    const id = wellFormed(volumeKind, required(request.SourceVolumeId, "sourceVolumeId"), expectedVolumeId("volumeId"));
    const type = volumeTypeNamed(request.VolumeType);
    const { volume: tags } = requestedTags(request.TagSpecifications, "volume");
    stopIfDryRun(request);

    const copy = createOnce(cloud, {
      action: "CopyVolumes",
      token: request.ClientToken,
      parameters: { id, type, Size, Iops, Throughput, MultiAttachEnabled, Encrypted, KmsKeyId, tags },
      create: () => {
        const source = cloud.volumes.get(id);
        const size = Size ?? source.size;
        if (size < source.size) {
          throw invalidValue(
            "The size of the volume copy must be greater than or equal to the source volume. Specify a larger volume size and try again.",
          );
        }
        if (MultiAttachEnabled) checkMultiAttach(type);
        const spec = {
          ...grantCapacity({ type, size, iops: Iops, throughput: Throughput }),
          ...grantEncryption(cloud, Encrypted || source.encrypted, KmsKeyId, source),
          multiAttach: MultiAttachEnabled ?? false,
        };
        checkVolumeQuotas(cloud, [spec]);
        return cloud.volumes.beginCopy(source, spec, { tags });
      },
    });
    return { Volumes: [newVolumeView(copy, cloud)] };
  },
);
