import type { LoggedChange } from "../../store/change-log.ts";

/** What a change to a row means. `state` is the one that a time axis would show for its resource. */
export interface Meaning {
  text: string;
  state?: string;
}

type Reader = (change: LoggedChange, resourceId: string) => Meaning | undefined;

const stateOf = ({ after }: LoggedChange, column = "state") => (after?.[column] ? String(after[column]) : undefined);

function ownState(change: LoggedChange): Meaning | undefined {
  const state = stateOf(change);
  if (!change.after) return { text: "gone", state: "deleted" };
  return state ? { text: change.before ? state : `created, ${state}`, state } : undefined;
}

const readers: Record<string, Reader> = {
  volumes(change) {
    const { before, after } = change;
    if (before && after && "impairedAt" in after)
      return { text: after.impairedAt === null ? "I/O enabled" : "impaired" };
    if (before && after?.size) return { text: `${after.size} GiB` };
    return ownState(change);
  },
  instances(change) {
    const { before, after } = change;
    if (before && after?.spotNotice) return { text: "notice of a spot interruption" };
    return before && after?.type ? { text: `now of type ${after.type}` } : ownState(change);
  },
  snapshots: ownState,
  volume_modifications: (change) => (stateOf(change) ? { text: `modification ${stateOf(change)}` } : undefined),
  attachments(change, id) {
    const { before, after, resourceId: volume, relatedId: instance } = change;
    const state = after ? stateOf(change) : "detached";
    const where = `${state?.startsWith("attach") ? "to" : "from"} ${instance}`;
    const device = before ? "" : ` as ${after?.device}${after?.hasSlot ? "" : ", with no slot free"}`;
    if (state)
      return id === volume ? { text: `${state} ${where}${device}`, state } : { text: `${volume} ${state}${device}` };
    return after?.hasSlot ? { text: id === volume ? "given a slot" : `${volume} given a slot` } : undefined;
  },
  network_interfaces(change, id) {
    if (!change.before || !change.after || !("attachmentState" in change.after)) return undefined;
    const state = stateOf(change, "attachmentState") ?? "detached";
    return id === change.resourceId ? { text: state, state } : { text: `${change.resourceId} ${state}` };
  },
};

export const meaningOf: Reader = (change, resourceId) => readers[change.tableName]?.(change, resourceId);
