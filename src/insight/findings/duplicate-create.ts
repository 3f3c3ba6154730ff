import type { Cloud } from "../../cloud/cloud.ts";
import { statesOf } from "../../cloud/states.ts";
import type { JournalEntry } from "../journal.ts";
import { groupBy, requestLine, sameRequest } from "./requests.ts";
import type { Rule } from "./rule.ts";

const CREATES = ["CreateVolume", "CopyVolumes", "CreateSnapshot", "RunInstances"];
const ENDED = ["deleting", "shutting-down", "terminated"];

/** Tags that name one thing in the client's world. */
const UNIQUE_TAGS = ["CSIVolumeName", "CSIVolumeSnapshotName", "kubernetes.io/created-for/pv/name"];

export const duplicateCreate: Rule = {
  name: "duplicate-create",
  remedy:
    "Derive the client token from the thing's name and send it on every try. CreateSnapshot has none: look for the tag first.",
  find(cloud, requests) {
    const creations = requests.flatMap((entry) => {
      const id = CREATES.includes(entry.action) ? entry.created?.[0] : undefined;
      return id && isLive(cloud, id) ? { entry, id, tags: cloud.tags.of(id) } : [];
    });
    const lost = new Set(creations.filter(({ entry }) => entry.status !== 200).map(({ entry }) => sameRequest(entry)));
    const named = creations.flatMap(({ entry, id, tags }) => {
      const unique = tags.find(({ key }) => UNIQUE_TAGS.includes(key));
      if (unique)
        return { entry, id, key: `${entry.action} ${unique.value}`, why: `the tag ${unique.key}=${unique.value}` };
      const name = tags.find(({ key }) => key === "Name");
      const why = lost.has(sameRequest(entry))
        ? "a request whose first answer was lost"
        : name && `the same request and the tag Name=${name.value}`;
      return why ? { entry, id, key: sameRequest(entry), why } : [];
    });
    return [...groupBy(named, (it) => it.key).values()]
      .filter((twins) => twins.length > 1)
      .map((twins) => ({
        message: `${twins[0]?.entry.action} made ${twins.length} resources for ${twins[0]?.why}, under different client tokens or none.`,
        resources: twins.map((it) => it.id),
        evidence: twins.map(({ entry, id }) => madeLine(entry, id)),
      }));
  },
};

const madeLine = (entry: JournalEntry, id: string) => `${requestLine(entry)}, made ${id}`;

function isLive(cloud: Cloud, id: string): boolean {
  const state = statesOf(id)?.present(cloud, id)?.[0];
  return state !== undefined && !ENDED.includes(state);
}
