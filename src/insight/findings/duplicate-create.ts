import type { Cloud } from "../../cloud/cloud.ts";
import { statesOf } from "../../cloud/states.ts";
import type { JournalEntry } from "../journal.ts";
import { groupBy } from "./group-by.ts";
import { requestLine, sameRequest } from "./requests.ts";
import type { Rule } from "./rule.ts";

const CREATES = ["CreateVolume", "CopyVolumes", "CreateSnapshot", "RunInstances"];
const ENDED = ["deleting", "shutting-down", "terminated", "error"];

/** Tags that name one thing in the client's world. */
const UNIQUE_TAGS = ["CSIVolumeName", "CSIVolumeSnapshotName", "kubernetes.io/created-for/pv/name"];

export const duplicateCreate: Rule = {
  name: "duplicate-create",
  remedy:
    "Send the same client token on every try. CreateSnapshot takes none, so look for the snapshot by a tag first.",
  find(cloud, requests) {
    const creations = requests.flatMap((entry) => {
      const id = CREATES.includes(entry.action) ? entry.created?.[0] : undefined;
      return id && isLive(cloud, id) ? { entry, id, tags: cloud.tags.of(id) } : [];
    });
    // A repeat with the same token makes nothing, and brings the client the answer that it had lost.
    const recovered = new Set(
      requests
        .filter((it) => CREATES.includes(it.action) && it.status === 200 && !it.created?.length)
        .map((it) => it.form),
    );
    const lost = new Set(
      creations.flatMap(({ entry }) => (entry.status === 200 || recovered.has(entry.form) ? [] : sameRequest(entry))),
    );
    const named = creations.flatMap(({ entry, id, tags }) => {
      const unique = tags.find(({ key }) => UNIQUE_TAGS.includes(key));
      if (unique)
        return {
          entry,
          id,
          key: `${entry.region} ${entry.action} ${unique.value}`,
          why: `with the tag ${unique.key}=${unique.value}`,
        };
      // The nodes of a group share a name, and so do the snapshots of a schedule.
      const name = id.startsWith("vol-") ? tags.find(({ key }) => key === "Name") : undefined;
      const why = lost.has(sameRequest(entry))
        ? "from one request, which was sent again after its answer was lost"
        : name && `from equal requests with the tag Name=${name.value}`;
      return why ? { entry, id, key: sameRequest(entry), why } : [];
    });
    return [...groupBy(named, (it) => it.key).values()]
      .filter((twins) => twins.length > 1)
      .map((twins) => ({
        message: `${twins[0]?.entry.action} made ${twins.length} resources ${twins[0]?.why}.`,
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
