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
