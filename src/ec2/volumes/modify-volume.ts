import type { ModifyVolumeRequest } from "@aws-sdk/client-ec2";
import { invalidCombination, invalidValue } from "../../cloud/aws-error.ts";
import type { Configuration } from "../../cloud/volumes/modifications.ts";
import { modifying } from "../../cloud/volumes/transitions.ts";
import { checkMultiAttach, grantCapacity, hasSettableIops, volumeTypeNamed } from "../../cloud/volumes/volume-types.ts";
import type { Volume } from "../../cloud/volumes/volumes.ts";
import { action, stopIfDryRun } from "../action.ts";
import { modificationView } from "./modification-view.ts";
import { requestedVolumeId } from "./volume-ids.ts";

const IOPS_OF_A_NEW_TYPE = 3000;
const CHANGES = ["Size", "VolumeType", "Iops", "Throughput", "MultiAttachEnabled"] as const;

export const modifyVolume = action(
  "ModifyVolume",
  { models: ["VolumeId", ...CHANGES], starts: [modifying] },
  (request, cloud) => {
    stopIfDryRun(request);
    const id = requestedVolumeId(request.VolumeId);
    if (CHANGES.every((name) => request[name] === undefined)) {
      throw invalidValue("Invalid input: Must specify at least one of size, type, iops, throughput or multi-attach.");
    }
    const volume = cloud.volumes.get(id);
    const modification = cloud.modifications.begin(volume, targetOf(volume, request));
    return { VolumeModification: modificationView(modification, cloud) };
  },
);

function targetOf(volume: Volume, request: ModifyVolumeRequest): Configuration {
  if (volume.type === "io1" && volume.multiAttach) {
    throw invalidValue(
      "io1 volumes with Multi-Attach enabled do not support modify-volume actions. Please review the EBS technical documentation for information on the Multi-Attach limitations and considerations.",
    );
  }
  const { Size: size = volume.size, MultiAttachEnabled: multiAttach = volume.multiAttach } = request;
  if (size < volume.size) throw invalidValue("New size cannot be smaller than existing size");
  const type = volumeTypeNamed(request.VolumeType || volume.type);
  if (multiAttach) checkMultiAttach(type);
  if (multiAttach !== volume.multiAttach && volume.state === "in-use") {
    throw invalidCombination("Multi-Attach cannot be enabled or disabled while the volume is attached.");
  }
  const kept = type === volume.type ? volume : { iops: IOPS_OF_A_NEW_TYPE, throughput: undefined };
  const iops = request.Iops ?? (hasSettableIops(type) ? kept.iops : undefined);
  return { ...grantCapacity({ type, size, iops, throughput: request.Throughput ?? kept.throughput }), multiAttach };
}
