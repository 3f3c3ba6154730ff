import { buffer } from "node:stream/consumers";
import { decodeText } from "../input/decode-text.ts";
import { parseDocument } from "../input/parse-document.ts";
import { readDocument } from "../input/read-document.ts";

export const inputName = (path: string) => (path === "-" ? "stdin" : path);

/** Reads YAML or JSON from a file, or from standard input for `-`. */
export async function readInput(path: string): Promise<unknown> {
  if (path !== "-") return readDocument(path);
  return parseDocument(decodeText(await buffer(process.stdin), "stdin"), "stdin");
}
