#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { InputError } from "../input/input-error.ts";
import { packageFile } from "../store/package-files.ts";
import { printable } from "./printable.ts";
import { serve } from "./serve.ts";

const { description, version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
const program = new Command("ec2sim").description(description).version(version).addCommand(serve);
for (const command of [program, ...program.commands]) {
  // Commander quotes what it was given, and puts a suggestion on a line of its own.
  command.configureOutput({
    outputError: (text, write) => write(`${printable(text.trimEnd().replace("\n(Did you mean", " (Did you mean"))}\n`),
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exitCode = 1;
}
