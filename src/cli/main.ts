import { readFileSync } from "node:fs";
import { Command } from "commander";
import { InputError } from "../input/input-error.ts";
import { packageFile } from "../store/package-files.ts";
import { printable } from "./printable.ts";

/** A run loads only its own command, so that no client pays for the server, nor the server for a client. */
const commands = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve.ts")).serve],
  ["fault", async () => (await import("./fault.ts")).fault],
  ["clock", async () => (await import("./clock.ts")).clock],
  ["event", async () => (await import("./event.ts")).event],
  ["reset", async () => (await import("./reset.ts")).reset],
  ["state", async () => (await import("./state.ts")).state],
  ["wait", async () => (await import("./wait.ts")).wait],
  ["requests", async () => (await import("./requests.ts")).requests],
  ["explain", async () => (await import("./explain.ts")).explain],
  ["check", async () => (await import("./check.ts")).check],
  ["checkpoint", async () => (await import("./checkpoint.ts")).checkpoint],
  ["import", async () => (await import("./import.ts")).importCommand],
]);

async function main(): Promise<void> {
  const { description, version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const program = new Command("ec2sim").description(description).version(version);
  const chosen = commands.get(process.argv[2] ?? "");
  for (const load of chosen ? [chosen] : commands.values()) program.addCommand(await load());

  const withSubcommands = (command: Command): Command[] => [command, ...command.commands.flatMap(withSubcommands)];
  for (const command of withSubcommands(program)) {
    command.configureHelp({ showGlobalOptions: command.parent !== program });
    // Commander quotes what it was given, and puts a suggestion on a line of its own.
    command.configureOutput({
      outputError: (text, write) =>
        write(`${printable(text.trimEnd().replace("\n(Did you mean", " (Did you mean"))}\n`),
    });
  }

  await program.parseAsync();
}

main().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exitCode = 1;
});
