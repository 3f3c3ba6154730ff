import type { Transition } from "../../time/transition.ts";
import type { Cloud } from "../cloud.ts";

const INTERNAL_ERROR = { code: "Server.InternalError", message: "Internal error on launch" };

const KEY_ERROR = {
  code: "Client.InvalidKMSKey.InvalidState",
  message: "The KMS key provided is in an incorrect state",
};

/** The data of a launch that is bound to fail for a volume's key. */
export const BAD_KEY = "bad-key";

export const launching: Transition<Cloud> = {
  name: "launch-instance",
  stages: [
    {
      state: "pending",
      delay: { fast: 300, aws: [5000, 10_000] },
      end: ({ instances }, { resourceId }) => instances.endStart(resourceId),
    },
  ],
  failures: {
    terminated: ({ instances }, { resourceId, data }) =>
      instances.endTerminate(resourceId, data === BAD_KEY ? KEY_ERROR : INTERNAL_ERROR),
  },
  backdate: ({ instances }, { resourceId }, launchTime) => instances.table.update({ id: resourceId }, { launchTime }),
};

export const starting: Transition<Cloud> = {
  ...launching,
  name: "start-instance",
  failures: { stopped: ({ instances }, { resourceId }) => instances.endStop(resourceId, INTERNAL_ERROR) },
};

export const stopping: Transition<Cloud> = {
  name: "stop-instance",
  stages: [
    {
      state: "stopping",
      delay: { fast: 300, aws: [15_000, 60_000] },
      end: ({ instances }, { resourceId }) => instances.endStop(resourceId),
    },
  ],
};

export const terminating: Transition<Cloud> = {
  name: "terminate-instance",
  stages: [
    {
      state: "shutting-down",
      delay: { fast: 300, aws: [20_000, 60_000] },
      end: ({ instances }, { resourceId }) => instances.endTerminate(resourceId),
    },
  ],
};

export const expiring: Transition<Cloud> = {
  name: "expire-instance",
  background: true,
  stages: [
    { state: "terminated", delay: 3_600_000, end: ({ instances }, { resourceId }) => instances.vanish(resourceId) },
  ],
};

/** The notice before a spot interruption. */
export const interrupting: Transition<Cloud> = {
  name: "interrupt-instance",
  background: true,
  stages: [{ state: "running", delay: 0, end: ({ instances }, { resourceId }) => instances.interrupt(resourceId) }],
};
