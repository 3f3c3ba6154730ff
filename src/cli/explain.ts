import type { Command } from "commander";
import type { Explanation } from "../insight/explain/explain.ts";
import type { SlotMap } from "../insight/slot-map.ts";
import { clientCommand, withAdmin } from "./connection.ts";
import { printJson, printLines } from "./print.ts";

export const explain = clientCommand("explain")
  .description("say how a resource stands, why, and what would unblock it")
  .argument("<id>", "a volume, an instance or another resource")
  .option("--region <name>", "where the client looks (default: where it last asked for the resource)")
  .option("--json", "print JSON")
  .action(async (id: string, { region, json }: { region?: string; json?: boolean }, command: Command) => {
    const explanation = await withAdmin(command, (admin) => admin.explain(id, region));
    if (json) printJson(explanation);
    else printLines(explanationLines(explanation));
  });

function explanationLines({ summary, reason, remedy, slots, history }: Explanation): string[] {
  const happenings = history.map(({ at, kind, name, text, times }) => [
    at,
    kind,
    name,
    times ? `${text} (${times} times)` : text,
  ]);
  return [
    summary,
    ...(reason ? [`Reason: ${reason}`] : []),
    ...(remedy ? [`Remedy: ${remedy}`] : []),
    ...(slots ? ["", ...slotLines(slots)] : []),
    ...(history.length > 0 ? ["", "History:", ...table(happenings)] : []),
  ];
}

function slotLines({ instance, type, total, free, freeDeviceNames, holders, waiting }: SlotMap): string[] {
  const row = (slot: string, { kind, id, device, state, stalled }: SlotMap["holders"][number]) => [
    slot,
    kind,
    id,
    device,
    stalled ? `${state}, stalled` : state,
  ];
  return [
    `Slots of ${instance} (${type}): ${free} of ${total} free; free device names: ${freeDeviceNames}`,
    ...table([...holders.map((it, i) => row(String(i + 1), it)), ...waiting.map((it) => row("no slot", it))]),
  ];
}

/** Indented, with every column but the last padded to its widest cell. */
function table(rows: string[][]): string[] {
  const widths = rows[0]?.slice(0, -1).map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0))) ?? [];
  return rows.map((row) => `  ${row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("  ")}`);
}
