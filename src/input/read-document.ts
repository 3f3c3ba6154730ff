import { readFile } from "node:fs/promises";
import { decodeText } from "./decode-text.ts";
import { InputError } from "./input-error.ts";
import { parseDocument } from "./parse-document.ts";

/** Reads a user's YAML or JSON file. */
export async function readDocument(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`cannot read ${path}: ${error.code === "ENOENT" ? "there is no such file" : error.message}`);
  });
  return parseDocument(decodeText(bytes, path), path);
}
