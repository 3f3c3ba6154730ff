import type { LoggedChange } from "../../store/change-log.ts";
import { isoTime } from "../wording.ts";

const ENDING = ["deleting", "shutting-down", "terminated"];

/** When a resource that has gone began to go, and by whose doing. Undefined if the change log does not have it. */
export function deletionOf(id: string, changes: LoggedChange[]): string | undefined {
  const own = changes.filter((change) => change.resourceId === id);
  const removal = own.findLast((change) => change.tableName === "resources" && !change.after);
  if (!removal) return undefined;
  const began = own.find((change) => ENDING.includes(String(change.after?.state))) ?? removal;
  const when = `at ${isoTime(began.at)}`;
  if (id.startsWith("i-"))
    return `${id} was terminated ${when} ${by(began, own)}, and EC2 stopped listing it an hour after its end.`;
  if (began.causeName !== "create-volume") return `${id} was deleted ${when} ${by(began, own)}.`;
  const key = own.find((change) => change.before?.kmsKeyId)?.before?.kmsKeyId;
  const cause = key ? `a fault, or the KMS key ${key} not being among the setting kmsKeys,` : "a fault";
  return `${id} vanished ${when}: ${cause} made its creation fail after CreateVolume had answered.`;
}

function by({ causeKind, causeName, requestId }: LoggedChange, own: LoggedChange[]): string {
  if (causeKind === "request") return `by ${causeName} (request ${requestId})`;
  if (causeKind === "event") return `by the event ${causeName}`;
  const instance = own.findLast((change) => change.relatedId)?.relatedId;
  if (instance) return `when ${instance} ended, as it was marked DeleteOnTermination`;
  return causeName === "interrupt-instance" ? "by a spot interruption" : `by the transition ${causeName}`;
}
