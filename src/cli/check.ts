import { type Command, Option } from "commander";
import { InputError } from "../input/input-error.ts";
import { clientCommand, withAdmin } from "./connection.ts";
import { junitLines, textLines } from "./findings-report.ts";
import { printJson, printLines } from "./print.ts";
import { printable } from "./printable.ts";

/** CI must be able to tell a client with faults from a check that did not run. */
const FOUND = 1;
const NOT_CHECKED = 2;

export const check = clientCommand("check")
  .description("report the client's mistakes; exit 1 if there are any, 2 if the check could not run")
  .addOption(new Option("--format <format>", "how to print them").choices(["text", "json", "junit"]).default("text"))
  .option("--off <rule>", "switch a rule off (repeatable)", (rule, rules: string[] = []) => [...rules, rule])
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : NOT_CHECKED))
  .action(async ({ format, off }: { format: string; off?: string[] }, command: Command) => {
    try {
      const answer = await withAdmin(command, (admin) => admin.findings(off));
      if (format === "json") printJson(answer);
      else printLines(format === "junit" ? junitLines(answer) : textLines(answer));
      if (answer.findings.length > 0) process.exitCode = FOUND;
    } catch (error) {
      console.error(`error: ${printable(error instanceof InputError ? error.message : String(error))}`);
      process.exitCode = NOT_CHECKED;
    }
  });
