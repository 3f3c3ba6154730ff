import { readFileSync } from "node:fs";
import { packageFile } from "../../store/package-files.ts";

export function cataloguePath(file: string): string {
  return packageFile(`schema/catalogue/${file}`);
}

/** A file's entries by key. It is read on first use, so a server that never asks does not pay for it. */
export function catalogueFile<Entry>(file: string): () => ReadonlyMap<string, Entry> {
  let entries: Map<string, Entry> | undefined;
  return () => {
    entries ??= new Map(Object.entries<Entry>(JSON.parse(readFileSync(cataloguePath(file), "utf8"))));
    return entries;
  };
}
