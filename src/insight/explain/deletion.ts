import type { LoggedChange } from "../../store/change-log.ts";
import { isoTime } from "../../time/iso-time.ts";

const ENDING = ["deleting", "shutting-down", "terminated"];

const isEnding = (change: LoggedChange) => ENDING.includes(String(change.after?.state));

/** When and by whose doing a resource began to end, such as "at … by TerminateInstances (request …)". */
export function endingOf(id: string, changes: LoggedChange[]): string | undefined {
  const own = changes.filter((change) => change.resourceId === id);
  const began = own.find(isEnding);
  return began && `at ${isoTime(began.at)} ${by(began, own)}`;
}

/** When a resource that has gone began to go, and by whose doing. Undefined if the change log does not have it. */
export function deletionOf(id: string, changes: LoggedChange[]): string | undefined {
  const own = changes.filter((change) => change.resourceId === id);
  const removal = own.findLast((change) => change.tableName === "resources" && !change.after);
  if (!removal) return undefined;
  const began = own.find(isEnding) ?? removal;
  const when = `at ${isoTime(began.at)}`;
  if (id.startsWith("i-")) return `${id} was terminated ${when} ${by(began, own)}, and EC2 no longer lists it.`;
  if (began.causeName !== "create-volume") return `${id} was deleted ${when} ${by(began, own)}.`;
  const key = own.find((change) => change.before?.kmsKeyId)?.before?.kmsKeyId;
  const cause = key ? `either a fault or its KMS key ${key}, if the setting kmsKeys lacks it` : "a fault";
  return `${id} vanished ${when}: its creation failed after the request was answered, because of ${cause}.`;
}

function by({ causeKind, causeName, requestId }: LoggedChange, own: LoggedChange[]): string {
  if (causeKind === "request") return `by ${causeName} (request ${requestId})`;
  if (causeKind === "event") return `by the event ${causeName}`;
  if (causeName === "launch-instance") return "when its launch failed";
  const instance = own.findLast((change) => change.relatedId)?.relatedId;
  if (instance) return `when ${instance} ended, as it was marked DeleteOnTermination`;
  return causeName === "interrupt-instance" ? "by a spot interruption" : `by the transition ${causeName}`;
}
