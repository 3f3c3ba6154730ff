import type { Invariants } from "../area.ts";
import { listOf } from "../read-xml.ts";
import { illegalChanges } from "../state-diagram.ts";
import { described } from "../view.ts";

const diagram = {
  byRequest: {
    CreateSnapshot: { none: ["pending"] },
    CreateSnapshots: { none: ["pending"] },
    CreateImage: { none: ["pending"] },
    CopySnapshot: { none: ["pending"] },
    DeleteSnapshot: { pending: ["none"], completed: ["none"], error: ["none"] },
  },
  byTime: { pending: ["completed", "error"] },
};

export default {
  views: {
    snapshots: described({
      action: "DescribeSnapshots",
      prefix: "snap",
      filter: "snapshot-id",
      id: "snapshotId",
      // The stock images' snapshots show only to a request that names them.
      items: (answer) => listOf(answer.snapshotSet).filter((it) => !it.ownerAlias),
      mayChange: (it) => it.status === "pending",
    }),
    modifications: described({
      action: "DescribeVolumesModifications",
      prefix: "vol",
      filter: "volume-id",
      id: "volumeId",
      items: (answer) => answer.volumeModificationSet,
      mayChange: (it) => it.modificationState === "optimizing",
    }),
    fastRestores: described({
      action: "DescribeFastSnapshotRestores",
      prefix: "snap",
      filter: "snapshot-id",
      id: "snapshotId",
      items: (answer) => answer.fastSnapshotRestoreSet,
      keyOf: (it) => `${it.snapshotId} ${it.availabilityZone}`,
    }),
  },
  invariants: {
    "a snapshot changes state legally": (step) => illegalChanges(step, "snapshots", diagram),

    *"a fast restore has its snapshot, and stands still in a zone that is down"({ params, before, after, memory }) {
      for (const [key, { snapshotId, availabilityZone, state }] of after.fastRestores) {
        if (!after.snapshots.has(snapshotId)) yield `${key} has none`;
        const isDown = memory.zonesDown.has(availabilityZone) && params.type !== "zone-outage";
        const hasMovedOn = ["optimizing", "enabled"].includes(state) && before.fastRestores.get(key)?.state !== state;
        if (isDown && hasMovedOn) yield `${key} became ${state}`;
      }
    },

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
