import type { Document } from "yaml";
import { InputError } from "./input-error.ts";

/** The keys of maps whose keys and values are text, however they look. */
const TEXT_MAPS = ["tags", "params"];

/** Reads YAML or JSON. A document with nothing in it is undefined. */
export async function parseDocument(text: string, what: string): Promise<unknown> {
  const yaml = await import("yaml");
  const document = yaml.parseDocument(text, { merge: true, stringKeys: true });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem?.code === "MULTIPLE_DOCS") {
    throw new InputError(`${what}: a second document starts at line ${problem.linePos?.[0].line}; expected one`);
  }
  if (problem) throw new InputError(`${what}: ${problem.message.split("\n")[0]?.replace(/:$/, "")}`);
  keepText(yaml, document);
  try {
    return document.toJS({ maxAliasCount: 10_000 }) ?? undefined;
  } catch (error) {
    throw new InputError(`${what}: ${(error as Error).message}`);
  }
}

/** An unquoted `1.10` or `true` as a tag's value stays as it was written. */
function keepText(yaml: typeof import("yaml"), document: Document): void {
  yaml.visit(document, {
    Pair(_, { key, value }) {
      if (!yaml.isScalar(key) || !TEXT_MAPS.includes(String(key.value)) || !yaml.isMap(value)) return;
      for (const item of value.items) {
        if (yaml.isScalar(item.value) && item.value.source !== undefined) item.value.value = item.value.source;
      }
    },
  });
}
