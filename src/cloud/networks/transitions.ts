import type { Transition } from "../../time/transition.ts";
import type { Cloud } from "../cloud.ts";

export const attachingInterface: Transition<Cloud> = {
  name: "attach-network-interface",
  stages: [
    {
      state: "attaching",
      delay: { fast: 100, aws: [1000, 3000] },
      end: ({ networkInterfaces }, { resourceId: id }) =>
        networkInterfaces.table.update({ id }, { attachmentState: "attached" }),
    },
  ],
  failures: { detached: ({ networkInterfaces }, { resourceId }) => networkInterfaces.endAttachment(resourceId) },
  backdate: ({ networkInterfaces }, { resourceId: id }, attachTime) =>
    networkInterfaces.table.update({ id }, { attachTime }),
};

export const detachingInterface: Transition<Cloud> = {
  name: "detach-network-interface",
  stages: [
    {
      state: "detaching",
      delay: { fast: 100, aws: [2000, 10_000] },
      end: ({ networkInterfaces }, { resourceId }) => networkInterfaces.endAttachment(resourceId),
    },
  ],
};
