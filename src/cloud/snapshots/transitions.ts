import type { Entry, Transition } from "../../time/transition.ts";
import type { Cloud } from "../cloud.ts";

export const snapshotting: Transition<Cloud> = {
  name: "create-snapshot",
  stages: [
    {
      state: "pending",
      delay: { fast: 200, aws: [40_000, 90_000] },
      end: ({ snapshots, now }, { resourceId }) =>
        snapshots.table.update({ id: resourceId }, { state: "completed", completionTime: now }),
    },
  ],
  failures: {
    error: ({ snapshots }, { resourceId }) => snapshots.table.update({ id: resourceId }, { state: "error" }),
  },
  backdate: ({ snapshots }, { resourceId }, startTime) => snapshots.table.update({ id: resourceId }, { startTime }),
};

/** The entry of a copy that cannot succeed carries the reason as data. */
export const copying: Transition<Cloud> = {
  ...snapshotting,
  name: "copy-snapshot",
  stages: [{ ...snapshotting.stages[0], delay: { fast: 200, aws: [2000, 40_000] } }],
  failures: {
    error: ({ snapshots }, { resourceId, data }) =>
      snapshots.table.update({ id: resourceId }, { state: "error", failure: data ? String(data) : undefined }),
  },
};

/** The entry of a fast restore carries its zone as data. */
const fastRestoreOf = ({ resourceId, data }: Entry) => ({ snapshotId: resourceId, zone: String(data) });

export const enablingFastRestore: Transition<Cloud> = {
  name: "enable-fast-restore",
  stages: [
    {
      state: "enabling",
      delay: { fast: 100, aws: [5000, 30_000] },
      end: ({ fastRestores, now }, entry) =>
        fastRestores.table.update(fastRestoreOf(entry), { state: "optimizing", optimizingTime: now }),
    },
    {
      state: "optimizing",
      delay: { fast: 100, aws: [60_000, 600_000] },
      end: ({ fastRestores, now }, entry) =>
        fastRestores.table.update(fastRestoreOf(entry), { state: "enabled", enabledTime: now }),
    },
  ],
};

export const disablingFastRestore: Transition<Cloud> = {
  name: "disable-fast-restore",
  stages: [
    {
      state: "disabling",
      delay: { fast: 100, aws: [5000, 30_000] },
      end: ({ fastRestores }, entry) => fastRestores.table.delete(fastRestoreOf(entry)),
    },
  ],
};
