import type { Transition } from "../../time/transition.ts";
import type { Cloud } from "../cloud.ts";

export const creating: Transition<Cloud> = {
  name: "create-volume",
  stages: [
    {
      state: "creating",
      delay: { fast: 100, aws: [700, 4000] },
      end: ({ volumes }, { resourceId }) => volumes.setState(resourceId, "available"),
    },
  ],
  failures: {
    error: ({ volumes }, { resourceId }) => volumes.setState(resourceId, "error"),
    vanish: ({ volumes }, { resourceId }) => volumes.vanish(resourceId),
  },
  backdate: ({ volumes }, { resourceId }, createTime) => volumes.table.update({ id: resourceId }, { createTime }),
};

export const deleting: Transition<Cloud> = {
  name: "delete-volume",
  stages: [
    {
      state: "deleting",
      delay: { fast: 100, aws: [1000, 5000] },
      end: ({ volumes }, { resourceId }) => volumes.vanish(resourceId),
    },
  ],
};

/** A restored or copied volume fetches its blocks, and can be used meanwhile. */
export const initializing: Transition<Cloud> = {
  name: "initialize-volume",
  stages: [
    {
      state: "initializing",
      delay: { fast: 300, aws: [30_000, 120_000] },
      end: ({ volumes }, { resourceId }) => volumes.table.update({ id: resourceId }, { initializing: false }),
    },
  ],
};

export const modifying: Transition<Cloud> = {
  name: "modify-volume",
  stages: [
    {
      state: "modifying",
      delay: { fast: 100, aws: [1000, 5000] },
      end: ({ modifications }, { resourceId }) => modifications.optimize(resourceId),
    },
    {
      state: "optimizing",
      delay: { fast: 100, aws: [1000, 300_000] },
      end: ({ modifications }, { resourceId }) => modifications.end(resourceId, "completed"),
    },
  ],
  failures: { failed: ({ modifications }, { resourceId }) => modifications.end(resourceId, "failed") },
  backdate: ({ modifications }, { resourceId }, startTime) =>
    modifications.table.update({ id: resourceId }, { startTime }),
};
