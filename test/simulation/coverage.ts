import { eventSchema } from "../../src/cloud/events/events.ts";
import { actions } from "../../src/ec2/actions.ts";
import { effectSchema } from "../../src/faults/effects/index.ts";

/** Served only for the errors that come before its refusal. */
const ALWAYS_REFUSED = { GetInstanceUefiData: "UnsupportedOperation" };

const typesOf = (union) => union.options.map((option) => option.shape.type.value);

/** Taken from the server's own lists, so that a new action, effect or event fails the test until a move plays it. */
const SITUATIONS = [
  ...[...actions.keys()].map((name) => `${name} ${ALWAYS_REFUSED[name] ?? 200}`),
  ...typesOf(effectSchema).map((type) => `effect ${type}`),
  ...typesOf(eventSchema).map((type) => `event ${type}`),
  "AttachVolume AttachmentLimitExceeded",
  "AttachVolume InvalidVolume.ZoneMismatch",
  "AttachVolume RequestLimitExceeded",
  "AttachVolume VolumeInUse",
  "CreateVolume VolumeLimitExceeded",
  "RunInstances InsufficientInstanceCapacity",
  "stall device-name-conflict",
  "stall fault",
  "stall no-free-slot",
  "stall zone-outage",
  "restart",
  "restore",
];

export const notYetSeen = (seen: Set<string>) => SITUATIONS.filter((it) => !seen.has(it));
