import { readFile } from "node:fs/promises";
import { decodeText } from "./decode-text.ts";
import { InputError } from "./input-error.ts";
import { parseDocument } from "./parse-document.ts";

/** The YAML parser takes seconds on larger files, and only programs write those, as plain JSON. */
const LARGE = 1_000_000;

/** Reads a user's YAML or JSON file. */
export async function readDocument(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`cannot read ${path}: ${error.code === "ENOENT" ? "there is no such file" : error.message}`);
  });
  const text = decodeText(bytes, path);
  if (text.length > LARGE) {
    try {
      return JSON.parse(text);
    } catch {}
  }
  return parseDocument(text, path);
}
