import type { Transition } from "../time/transition.ts";
import type { Cloud } from "./cloud.ts";

/** How far the present stage of a resource's transition has come. A stalled one has all of its time before it. */
export function progressOf({ timeline, now }: Cloud, id: string, transition: Transition<Cloud>) {
  const entry = timeline.entriesOf(id).find((it) => it.transition === transition.name);
  const delay = entry?.delay ?? 0;
  const remaining = Math.min((entry?.dueAt ?? Infinity) - now, delay);
  return { percent: delay === 0 ? 0 : Math.min(Math.floor((100 * (delay - remaining)) / delay), 99), remaining };
}
