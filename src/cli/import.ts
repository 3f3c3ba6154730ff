import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { InputError } from "../input/input-error.ts";
import { printLines } from "./print.ts";
import { printable } from "./printable.ts";
import { inputName, readInput } from "./read-input.ts";

export const importCommand = new Command("import")
  .description("make a seed from what aws ec2 describe-instances and describe-volumes print")
  .argument("<files...>", "their JSON output, in any order; - for stdin")
  .option("-o, --output <file>", "write the seed there, as JSON if the name ends in .json (default: YAML on stdout)")
  .action(async (paths: string[], { output }: { output?: string }) => {
    const { importSeed } = await import("../seed/import/import-seed.ts");
    const { yamlLines } = await import("./yaml-lines.ts");
    const sources = [];
    for (const path of paths) sources.push({ name: inputName(path), document: await readInput(path).catch(withHint) });
    const seed = importSeed(sources, (warning) => console.error(`warning: ${printable(warning)}`));
    if (output === undefined) return printLines(yamlLines(seed));

    const target = existsSync(output) ? realpathSync(output) : output;
    if (existsSync(target) && !statSync(target).isFile()) throw new InputError(`--output: ${output} is not a file`);
    if (paths.some((path) => path !== "-" && realpathSync(path) === target)) {
      throw new InputError(`--output: ${output} is one of the inputs`);
    }
    writeWhole(target, `${/\.json$/i.test(output) ? JSON.stringify(seed, null, 2) : yamlLines(seed).join("\n")}\n`);
  });

function withHint(error: unknown): never {
  if (!(error instanceof InputError) || error.message.startsWith("cannot read")) throw error;
  throw new InputError(`${error.message}; expected all that one aws command prints with --output json`);
}

function writeWhole(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(`cannot write ${path}: ${(error as Error).message.split(",")[0]}`);
  }
}
