import type { Document } from "yaml";
import { checkJsonSize, checkYamlSize } from "./document-size.ts";
import { InputError } from "./input-error.ts";

/** The YAML parser takes seconds on larger files, and only programs write those, as plain JSON. */
const LARGE = 1_000_000;

/** The keys of maps whose keys and values are text, however they look. */
const TEXT_MAPS = ["tags", "params"];

/** What comes along when text is copied from a page, and makes the parser complain of something else. */
const STRAYS: [RegExp, string][] = [
  [/^\s*```/, "a Markdown fence"],
  [/^\s*\/[/*]/, "a comment that does not start with #"],
  [/^\s*\u00a0|[:-]\u00a0/, "a no-break space"],
];

/** Reads YAML or JSON. A document with nothing in it is undefined. */
export async function parseDocument(text: string, what: string): Promise<unknown> {
  if (text.length > LARGE && /^\s*[[{]/.test(text)) {
    checkJsonSize(text, what);
    try {
      return JSON.parse(text);
    } catch {}
  }
  const yaml = await import("yaml");
  const lines = text.split(/\r\n?|\n/);
  const source = lines.join("\n");
  checkYamlSize(yaml, source, what);
  const document = yaml.parseDocument(source, { merge: true, stringKeys: true });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem?.code === "MULTIPLE_DOCS") {
    throw new InputError(`${what}: a second document starts at line ${problem.linePos?.[0].line}; expected one`);
  }
  if (problem) throw new InputError(`${what}: ${problem.message.split("\n")[0]?.replace(/:$/, "")}${strayIn(lines)}`);
  keepText(yaml, document);
  try {
    return document.toJS({ maxAliasCount: 10_000 }) ?? undefined;
  } catch (error) {
    throw new InputError(`${what}: ${(error as Error).message}`);
  }
}

function strayIn(lines: string[]): string {
  for (const [pattern, name] of STRAYS) {
    const index = lines.findIndex((line) => pattern.test(line));
    if (index !== -1) return `; line ${index + 1} has ${name}`;
  }
  return "";
}

/** An unquoted `1.10` or `true` as a tag's value stays as it was written. */
function keepText(yaml: typeof import("yaml"), document: Document): void {
  yaml.visit(document, {
    Pair(_, { key, value }) {
      if (!yaml.isScalar(key) || !TEXT_MAPS.includes(String(key.value)) || !yaml.isMap(value)) return;
      for (const item of value.items) {
        // A program writes `null` for a value that it lacks, so that is left for the schema to refuse.
        if (!yaml.isScalar(item.value) || item.value.source === "null") continue;
        item.value.value = item.value.source ?? item.value.value;
      }
    },
  });
}
