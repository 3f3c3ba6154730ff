import type { Command } from "commander";
import { clientCommand, withAdmin } from "./connection.ts";
import { printRows } from "./print.ts";

export const checkpoint = clientCommand("checkpoint").description("save and restore the whole account");

const changes = [
  ["save", "save the account under a name, in place of any checkpoint of that name", "saveCheckpoint"],
  ["restore", "put the account back as it was at a checkpoint", "restoreCheckpoint"],
  ["rm", "delete a checkpoint", "deleteCheckpoint"],
] as const;

for (const [verb, description, method] of changes) {
  checkpoint
    .command(verb)
    .description(description)
    .argument("<name>", "letters, digits, dots, dashes and underscores")
    .action(async (name: string, _, command: Command) => {
      await withAdmin(command, (admin) => admin[method](name));
    });
}

checkpoint
  .command("list")
  .description("print each checkpoint's name and time")
  .action(async (_, command: Command) => {
    const { checkpoints } = await withAdmin(command, (admin) => admin.checkpoints());
    printRows(checkpoints.map(({ name, at }) => [name, at]));
  });
