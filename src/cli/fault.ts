import { existsSync } from "node:fs";
import type { Command, OptionValues } from "commander";
import type { FaultSpec } from "../faults/fault-schema.ts";
import { InputError } from "../input/input-error.ts";
import { parseDocument } from "../input/parse-document.ts";
import { clientCommand, withAdmin } from "./connection.ts";
import { asNumber, asPairs } from "./flag-values.ts";
import { printJson, printLines, printRows } from "./print.ts";
import { readInput } from "./read-input.ts";

export const fault = clientCommand("fault").description("add, list and delete faults");

fault
  .command("add")
  .description("add a fault, and print its id")
  .argument("[fault]", "JSON or YAML: the text itself, a file, or - for stdin; flags override its keys")
  .optionsGroup("Which requests (text takes *):")
  .option("--action <name>", "the action, such as AttachVolume")
  .option("--instance <id>", "an instance that the request concerns")
  .option("--volume <id>", "a volume that the request concerns")
  .option("--zone <name>", "the zone of such a resource")
  .option("--tag <key=value>", "a tag of such a resource; repeatable", asPairs)
  .option("--param <name=value>", "a parameter by its wire name; repeatable", asPairs)
  .optionsGroup("When:")
  .option("--skip <n>", "let this many matching requests pass first", asNumber)
  .option("--probability <p>", "fire on this share of them, from 0 to 1", asNumber)
  .option("--times <n>", "fire at most this often", asNumber)
  .option("--when-for <duration>", "fire only this long from now")
  .optionsGroup("What happens:")
  .option("--effect <type>", "stall, fail, error, drop, latency or stale")
  .option("--state <state>", "stall: the state to stay in")
  .option("--stall-for <duration>", "stall: end the hold after this long")
  .option("--backdate <duration>", "stall: report it as begun this much earlier")
  .option("--outcome <outcome>", "fail: how it ends")
  .option("--code <code>", "error: AWS's error code")
  .option("--message <text>", "error: its text")
  .option("--status <n>", "error: its HTTP status", asNumber)
  .option("--phase <before|after>", "error, drop, latency: before or after the action")
  .option("--delay <duration>", "latency: how long")
  .option("--by <duration>", "stale: how old a read is")
  .action(async (source: string | undefined, flags: OptionValues, command: Command) => {
    const readsStdin = source === undefined && Object.keys(flags).length === 0 && !process.stdin.isTTY;
    const spec = withFlags(await documentOf(readsStdin ? "-" : source), flags);
    if (!spec.effect) throw new InputError("a fault needs an effect; give --effect, or a document with the key effect");
    printLines([(await withAdmin(command, (admin) => admin.addFault(spec as FaultSpec))).id]);
  });

fault
  .command("list")
  .description("print each fault's id, hits and definition")
  .option("--json", "print JSON")
  .action(async ({ json }: { json?: boolean }, command: Command) => {
    const answer = await withAdmin(command, (admin) => admin.faults());
    if (json) printJson(answer);
    else printRows(answer.faults.map(({ id, hits, ...spec }) => [id, hits, JSON.stringify(spec)]));
  });

fault
  .command("rm")
  .description("delete faults, and let go of what they hold")
  .argument("[ids...]", "the faults")
  .option("--all", "delete every fault")
  .action((ids: string[], { all = false }: { all?: boolean }, command: Command) => {
    // An unset shell variable must not turn one fault's route into that of all.
    if (all === ids.length > 0 || ids.some((id) => !/\w/.test(id))) {
      throw new InputError("give either the ids of faults or --all");
    }
    return withAdmin(command, async (admin) => {
      if (all) await admin.deleteFaults();
      for (const id of ids) await admin.fault(id);
      for (const id of new Set(ids)) await admin.deleteFault(id);
    });
  });

type Keys = Record<string, unknown>;

const isMap = (value: unknown): value is Keys => typeof value === "object" && value !== null && !Array.isArray(value);

async function documentOf(source: string | undefined): Promise<Keys> {
  if (source === undefined) return {};
  const isInline = /^\s*[{[]|:\s/.test(source) && !existsSync(source);
  const document = (await (isInline ? parseDocument(source, "fault") : readInput(source))) ?? {};
  if (!isMap(document)) throw new InputError("expected one fault, with the keys match, when and effect");
  return document;
}

function withFlags(document: Keys, flags: OptionValues): Keys {
  const { action, instance, volume, zone, tag, param, skip, probability, times, whenFor, ...rest } = flags;
  const { effect: type, stallFor, ...effect } = rest;
  return overlay(document, {
    match: { action, instance, volume, zone, tags: tag, params: param },
    when: { skip, probability, times, for: whenFor },
    effect: { type, for: stallFor, ...effect },
  });
}

function overlay(base: Keys, over: Keys): Keys {
  const changes = Object.entries(over).flatMap(([key, value]) => {
    if (!isMap(value)) return value === undefined ? [] : [[key, value]];
    const merged = overlay(isMap(base[key]) ? base[key] : {}, value);
    return Object.keys(merged).length > 0 ? [[key, merged]] : [];
  });
  return { ...base, ...Object.fromEntries(changes) };
}
