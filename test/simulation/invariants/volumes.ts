import type { Invariants } from "../area.ts";
import { listOf } from "../read-xml.ts";
import { illegalChanges } from "../state-diagram.ts";
import { described } from "../view.ts";

const diagram = {
  byRequest: {
    CreateVolume: { none: ["creating"] },
    CopyVolumes: { none: ["creating"] },
    RunInstances: { none: ["in-use"] },
    AttachVolume: { available: ["in-use"] },
    DeleteVolume: { creating: ["deleting"], available: ["deleting"], error: ["deleting"] },
  },
  byTime: { creating: ["available", "error", "none"], deleting: ["none"] },
};

export default {
  views: {
    volumes: described({
      action: "DescribeVolumes",
      prefix: "vol",
      filter: "volume-id",
      id: "volumeId",
      items: ({ volumeSet }) =>
        listOf(volumeSet).map((it) => Object.assign(it, { isShared: it.multiAttachEnabled === "true" })),
    }),
  },
  invariants: {
    "a volume changes state legally"(step) {
      const goesWithInstance = ({ deleteOnTermination, instanceId }) =>
        deleteOnTermination === "true" &&
        (step.after.instances.get(instanceId)?.status ?? "terminated") === "terminated";
      // When an attachment may end is the attachments' rule. A launch that fails at once leaves what it made.
      return illegalChanges(step, "volumes", diagram, (_id, was, is) => {
        if (!was) return step.name === "RunInstances" && step.memory.wasInstant && is.status === "available";
        if (was.status !== "in-use") return false;
        const isDeleted = !is || is.status === "deleting";
        return isDeleted ? was.attachmentSet.some(goesWithInstance) : is.status === "available";
      });
    },

    *"a volume is in use just when it is attached, and to one instance unless it is Multi-Attach"({ after }) {
      for (const [id, { status, attachmentSet, isShared }] of after.volumes) {
        const { length } = listOf(attachmentSet);
        if (length > 0 !== (status === "in-use") || length > (isShared ? 16 : 1))
          yield `${id} is ${status} with ${length} attachments`;
      }
    },

    *"a volume stays in its zone"({ before, after }) {
      for (const [id, { availabilityZone }] of after.volumes) {
        if ((before.volumes.get(id)?.availabilityZone ?? availabilityZone) !== availabilityZone) yield `${id} moved`;
      }
    },
  },
} satisfies Invariants;
