import type { Delay } from "../../time/timing.ts";
import type { Entry, Transition } from "../../time/transition.ts";
import type { Cloud } from "../cloud.ts";

const delay: Delay = { fast: 200, aws: [1000, 4000] };

const keyOf = ({ resourceId, relatedId = "" }: Entry) => ({ volumeId: resourceId, instanceId: relatedId });

export const attaching: Transition<Cloud> = {
  name: "attach-volume",
  stages: [
    { state: "attaching", delay, end: ({ attachments }, entry) => attachments.setState(keyOf(entry), "attached") },
  ],
  failures: { detached: ({ attachments }, entry) => attachments.end(keyOf(entry)) },
  backdate: ({ attachments }, entry, attachTime) => attachments.table.update(keyOf(entry), { attachTime }),
};

export const detaching: Transition<Cloud> = {
  name: "detach-volume",
  stages: [{ state: "detaching", delay, end: ({ attachments }, entry) => attachments.end(keyOf(entry)) }],
  stuckStates: { busy: ({ attachments }, entry) => attachments.setState(keyOf(entry), "busy") },
};
