import type { Action } from "../src/ec2/action.ts";
import { actions } from "../src/ec2/actions.ts";
import { inputPaths } from "../src/protocol/model.ts";
import { allActions } from "../src/server/services.ts";

const code = (names: string[]) => names.map((name) => `\`${name}\``).join(", ");

/** The refused parameters, each by its outermost member of which nothing is accepted. */
function refusedBy({ name, accepts }: Action): string[] {
  const paths = inputPaths(name);
  const accepted = paths.filter(accepts);
  const outermost = (path: string) =>
    path
      .split(".")
      .map((_, i, parts) => parts.slice(0, i + 1).join("."))
      .find((prefix) => !accepted.some((it) => it.startsWith(`${prefix}.`))) ?? path;
  return [...new Set(paths.filter((path) => !accepts(path)).map(outermost))];
}

function section(action: Action): string {
  const lists = {
    Models: action.models,
    "Accepts without effect": action.ignores,
    Refuses: refusedBy(action),
    Filters: action.filters.map((name) => (name === "tag:" ? "tag:KEY" : name)),
    "Faults can hold": action.starts.flatMap(({ stages }) => stages.map(({ state }) => state)),
  };
  const lines = Object.entries(lists)
    .filter(([, names]) => names.length > 0)
    .map(([label, names]) => `- ${label}: ${code([...new Set(names)].sort())}`);
  return `## ${action.name}\n\n${lines.join("\n") || "It has no parameters."}\n`;
}

export function actionsPage(): string {
  const served = [...actions.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const others = allActions.filter((action) => !action.isEc2).map((action) => action.name);
  return `# Actions

<!-- Written by \`npm run generate:actions\`. -->

ec2sim serves these ${served.length} EC2 actions, each with \`DryRun\` where AWS has it. Any other action, and a parameter
listed as refused, gets \`UnsupportedOperation\`. Parameters have the SDK's names. [Fidelity](fidelity.md) says how
closely each follows AWS.

Outside EC2 it serves ${code(others)}.

${served.map(section).join("\n")}`;
}
