import { described, type Invariants } from "../area.ts";
import { listOf } from "../read-xml.ts";
import { illegalChanges } from "../state-diagram.ts";

const diagram = {
  byRequest: {
    CreateSnapshot: { none: ["pending"] },
    CreateSnapshots: { none: ["pending"] },
    CopySnapshot: { none: ["pending"] },
    DeleteSnapshot: { pending: ["none"], completed: ["none"], error: ["none"] },
  },
  byTime: { pending: ["completed", "error"] },
};

const by = (key: string, set) => new Map(listOf(set).map((item) => [item[key], item]));

export default {
  views: {
    snapshots: described("DescribeSnapshots", ({ snapshotSet }) => by("snapshotId", snapshotSet)),
    modifications: described("DescribeVolumesModifications", (it) => by("volumeId", it.volumeModificationSet)),
  },
  invariants: {
    "a snapshot changes state legally": (step) => illegalChanges(step, "snapshots", diagram),

    *"a volume never shrinks, and is no smaller than its snapshot"({ before, after }) {
      for (const [id, { size, snapshotId }] of after.volumes) {
        const least = before.volumes.get(id)?.size ?? after.snapshots.get(snapshotId)?.volumeSize ?? 0;
        if (Number(size) < Number(least)) yield `${id} has ${size} GiB, less than ${least}`;
      }
    },

    *"a restore is encrypted if its snapshot is"({ name, params, before, after }) {
      if (name !== "CreateVolume" || before.snapshots.get(params.SnapshotId)?.encrypted !== "true") return;
      for (const [id, { encrypted }] of after.volumes) {
        if (!before.volumes.has(id) && encrypted !== "true") yield `${id} is not encrypted`;
      }
    },

    *"a volume shows a modification's target from optimizing on, and not before"({ after }) {
      for (const [id, modification] of after.modifications) {
        const side = ["optimizing", "completed"].includes(modification.modificationState) ? "target" : "original";
        const { size, volumeType } = after.volumes.get(id) ?? {};
        if (size !== modification[`${side}Size`] || volumeType !== modification[`${side}VolumeType`]) {
          yield `${id} is ${size} GiB of ${volumeType} while ${modification.modificationState}`;
        }
      }
    },
  },
} satisfies Invariants;
