import type { Step } from "./area.ts";
import { actionLike } from "./facts.ts";

type Edges = Record<string, string[]>;

/** `none` is the state of a resource that is not there. */
export interface Diagram {
  /** What an action does at once, to the resources that it names or makes. */
  byRequest: Record<string, Edges>;
  byTime: Edges;
}

/** Yields each change that is not one edge of the step's request and then, if time could pass, any of time's. */
export function* illegalChanges(step: Step, view: string, diagram: Diagram, isExcused = (_id, _was, _is) => false) {
  const { before, after, params, memory } = step;
  const name = step.name === "addEvent" ? actionLike(params) : step.name;
  const isForLater = (params.after ?? params.notice) !== undefined;
  // A transition that began under instant timing takes no time whenever it is let go.
  memory.wasInstant ||= after.settings.timing === "instant";
  if (before[view] === after[view]) return;
  const timePassed = memory.wasInstant || before.clock.now !== after.clock.now;
  const named = Object.values(params);

  const [start, end] = [before, after].map(({ clock }) => Date.parse(clock.now));
  const fired = (memory.delayed ?? []).filter(({ at }) => start < at && at <= end);

  for (const id of new Set([...before[view].keys(), ...after[view].keys()])) {
    const [was, is] = [before[view].get(id), after[view].get(id)];
    const [from, to] = [was?.status ?? "none", is?.status ?? "none"];
    if (from === to) continue;
    const isMeant = from === "none" || id.split(" ").some((part) => named.includes(part));
    const reachable = new Set([from, ...((isMeant && !isForLater && diagram.byRequest[name]?.[from]) || [])]);
    const byEvents = fired
      .filter(({ event }) => event.instance === id)
      .map(({ event }) => diagram.byRequest[actionLike(event)]);
    for (const state of timePassed ? reachable : []) {
      for (const edges of [diagram.byTime, ...byEvents]) for (const next of edges[state] ?? []) reachable.add(next);
    }
    if (!reachable.has(to) && !isExcused(id, was, is)) yield `${id} went from ${from} to ${to}`;
  }
}
