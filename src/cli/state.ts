import type { Command } from "commander";
import { clientCommand, withAdmin } from "./connection.ts";
import { printJson, printLines } from "./print.ts";

export const state = clientCommand("state")
  .description("print the account as a seed, in JSON")
  .option("--yaml", "print YAML")
  .action(async ({ yaml }: { yaml?: boolean }, command: Command) => {
    const seed = await withAdmin(command, (admin) => admin.state());
    if (yaml) printLines((await import("./yaml-lines.ts")).yamlLines(seed));
    else printJson(seed);
  });
