import type { Transition } from "../time/transition.ts";
import { attaching, detaching } from "./attachments/transitions.ts";
import type { Cloud } from "./cloud.ts";
import { expiring, starting, stopping, terminating } from "./instances/transitions.ts";
import { creating, deleting } from "./volumes/transitions.ts";

const all: Transition<Cloud>[] = [creating, deleting, attaching, detaching, starting, stopping, terminating, expiring];

/** Every transition by the name under which the timeline stores it. */
export const transitions = new Map(all.map((transition) => [transition.name, transition]));
