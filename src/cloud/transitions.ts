import type { Transition } from "../time/transition.ts";
import * as attachments from "./attachments/transitions.ts";
import type { Cloud } from "./cloud.ts";
import { delayedEvent } from "./events/events.ts";
import * as instances from "./instances/transitions.ts";
import * as networks from "./networks/transitions.ts";
import * as snapshots from "./snapshots/transitions.ts";
import * as volumes from "./volumes/transitions.ts";

const all: Transition<Cloud>[] = [attachments, { delayedEvent }, instances, networks, snapshots, volumes].flatMap(
  Object.values,
);

/** Every transition by the name under which the timeline stores it. */
export const transitions = new Map(all.map((transition) => [transition.name, transition]));
