import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../input/input-error.ts";
import type { Seed } from "../seed/seed-schema.ts";
import { packageFile } from "../store/package-files.ts";
import { clientCommand, withAdmin } from "./connection.ts";
import { inputName, readInput } from "./read-input.ts";

export const reset = clientCommand("reset")
  .description("start the account again")
  .argument("[name|file]", "a bundled seed, a YAML or JSON file, or - for stdin (default: the start-up seed)")
  .action(async (source: string | undefined, _, command: Command) => {
    const seed = source !== undefined && isPath(source) ? await seedIn(source) : source;
    await withAdmin(command, (admin) => admin.reset(seed));
  });

/** As for `serve --seed`, a bundled name wins over a file of that name. */
const isPath = (source: string) =>
  /^-$|[./\\]/.test(source) || (existsSync(source) && !existsSync(packageFile(`seeds/${source}.yaml`)));

async function seedIn(path: string): Promise<Seed> {
  const document = await readInput(path);
  // The command before it in the pipe has failed, most likely.
  if (path === "-" && document === undefined) throw new InputError("stdin is empty; for an empty account, send {}");
  if (typeof (document ?? {}) !== "object") throw new InputError(`${inputName(path)}: expected a seed document`);
  return (document ?? {}) as Seed;
}
