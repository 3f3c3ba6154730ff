import type { Command } from "commander";
import { clientCommand, withAdmin } from "./connection.ts";
import { printJson, printLines, printRows } from "./print.ts";

export const clock = clientCommand("clock")
  .description("print the account's time, or move it on")
  .option("--json", "print JSON");

const wantsJson = () => clock.opts().json === true;

function show(answer: { now: string }): void {
  if (wantsJson()) printJson(answer);
  else printLines([answer.now]);
}

clock
  .command("show", { isDefault: true })
  .description("print the time")
  .action(async (_, command: Command) => show(await withAdmin(command, (admin) => admin.clock())));

clock
  .command("advance")
  .description("move the clock on, and print the time")
  .argument("<duration>", "such as 90s or 1h30m")
  .action(async (by: string, _, command: Command) => show(await withAdmin(command, (admin) => admin.advance(by))));

clock
  .command("settle")
  .description("advance until every transition has ended, and print the time and what is stalled")
  .action(async (_, command: Command) => {
    const answer = await withAdmin(command, (admin) => admin.settle());
    show(answer);
    if (!wantsJson()) printRows(answer.stalled.map(({ resource, state, reason }) => [resource, state, reason]));
  });
