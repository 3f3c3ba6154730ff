import type { VolumeModification } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import { progressOf } from "../../cloud/progress.ts";
import type { Modification } from "../../cloud/volumes/modifications.ts";
import { modifying } from "../../cloud/volumes/transitions.ts";
import { wholeSecond } from "../timestamps.ts";

export function modificationView(modification: Modification, cloud: Cloud): VolumeModification {
  const { id, state, original, target, startTime, endTime } = modification;
  return {
    VolumeId: id,
    ModificationState: state,
    StatusMessage: state === "failed" ? "An internal error has occurred" : undefined,
    TargetSize: target.size,
    TargetIops: target.iops,
    TargetVolumeType: target.type,
    TargetThroughput: target.throughput,
    TargetMultiAttachEnabled: target.multiAttach,
    OriginalSize: original.size,
    OriginalIops: original.iops,
    OriginalVolumeType: original.type,
    OriginalThroughput: original.throughput,
    OriginalMultiAttachEnabled: original.multiAttach,
    Progress: percentOf(modification, cloud),
    StartTime: wholeSecond(startTime),
    EndTime: endTime === undefined ? undefined : wholeSecond(endTime),
  };
}

function percentOf({ id, state }: Modification, cloud: Cloud): number {
  if (state === "optimizing") return progressOf(cloud, id, modifying).percent;
  return state === "completed" ? 100 : 0;
}
