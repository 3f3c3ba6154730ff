import { existsSync, readdirSync } from "node:fs";
import { InputError } from "../input/input-error.ts";
import { readDocument } from "../input/read-document.ts";
import { validate } from "../input/validate.ts";
import { packageFile } from "../store/package-files.ts";
import { type Seed, seedSchema } from "./seed-schema.ts";

const bundled = new Map<string, Seed>();

const bundledNames = () => readdirSync(packageFile("seeds")).flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []);

/** A seed that ships with ec2sim. The name is looked up in a list, and never becomes part of a path unchecked. */
export async function bundledSeed(name: string): Promise<Seed> {
  let seed = bundled.get(name);
  if (!seed) {
    if (!bundledNames().includes(name)) {
      throw new InputError(`there is no seed named ${JSON.stringify(name)}; there are ${bundledNames().join(", ")}`);
    }
    seed = await seedFile(packageFile(`seeds/${name}.yaml`));
    bundled.set(name, seed);
  }
  return seed;
}

/** The seed that `--seed` means: a bundled one by name, else a file. */
export function readSeed(nameOrPath: string): Promise<Seed> {
  const isPath = !bundledNames().includes(nameOrPath) && (/[./\\]/.test(nameOrPath) || existsSync(nameOrPath));
  return isPath ? seedFile(nameOrPath) : bundledSeed(nameOrPath);
}

async function seedFile(path: string): Promise<Seed> {
  return validate(seedSchema, (await readDocument(path)) ?? {}, path);
}
