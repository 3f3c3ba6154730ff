import { ATTACHMENT_STATES } from "./attachments/attachments.ts";
import type { Cloud } from "./cloud.ts";
import { STATE_CODES } from "./instances/instance.ts";
import { SNAPSHOT_STATES } from "./snapshots/snapshots.ts";
import { MODIFICATION_STATES } from "./volumes/modifications.ts";
import { VOLUME_STATES } from "./volumes/volumes.ts";

interface Stateful {
  /** Every state that such a resource can be in. */
  all: readonly string[];
  /** Its present states, its own first; undefined if it does not exist. */
  present(cloud: Cloud, id: string): string[] | undefined;
}

/** The resources that have states, by the prefix of their ids. */
const stateful: Record<string, Stateful> = {
  vol: {
    all: [...VOLUME_STATES, ...ATTACHMENT_STATES, "detached", ...MODIFICATION_STATES],
    present({ volumes, attachments, modifications }, id) {
      const volume = volumes.table.get(id);
      const states = attachments.ofVolume(id).map((attachment) => attachment.state);
      const modification = own(modifications.table.get(id)) ?? [];
      return volume && [volume.state, ...(states.length > 0 ? states : ["detached"]), ...modification];
    },
  },
  snap: {
    all: SNAPSHOT_STATES,
    present: ({ snapshots }, id) => own(snapshots.table.get(id)),
  },
  ami: {
    all: ["pending", "available", "failed"],
    present({ images }, id) {
      const image = images.table.get(id);
      return image && [images.stateOf(image)];
    },
  },
  i: {
    all: Object.keys(STATE_CODES),
    present: ({ instances }, id) => own(instances.table.get(id)),
  },
};

const own = (row: { state: string } | undefined) => row && [row.state];

export function statesOf(id: string): Stateful | undefined {
  const prefix = id.slice(0, id.lastIndexOf("-"));
  return Object.hasOwn(stateful, prefix) ? stateful[prefix] : undefined;
}
