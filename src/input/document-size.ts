import { InputError } from "./input-error.ts";

const DEEPEST = 32;
const LONGEST_LIST = 500_000;
const MOST_VALUES = 10_000_000;
const LARGEST_YAML_MB = 8;
const MOST_YAML_TOKENS = 4_000_000;
const MOST_ALIASES = 10_000;
const MOST_YAML_KEYS = 1000;

const tooLarge = (what: string, limit: string) => new InputError(`${what}: ${limit}`, "too-large");
const tooDeep = (what: string) => tooLarge(what, `a document nests at most ${DEEPEST} levels deep`);
const tooMany = (what: string) => tooLarge(what, `a document holds at most ${MOST_VALUES} values`);

/** Refuses a document that would take too long to check. What an alias repeats counts each time. */
export function checkSize(document: unknown, what: string): void {
  let values = 0;
  const visit = (value: unknown, depth: number) => {
    if (typeof value !== "object" || value === null) return;
    if (depth > DEEPEST) throw tooDeep(what);
    const items = Array.isArray(value) ? value : Object.values(value);
    if (items.length > LONGEST_LIST) throw tooLarge(what, `a list or map holds at most ${LONGEST_LIST} entries`);
    values += items.length;
    if (values > MOST_VALUES) throw tooMany(what);
    for (const item of items) visit(item, depth + 1);
  };
  visit(document, 1);
}

/** The same before parsing, since parsed JSON can take twenty times the memory of its text. */
export function checkJsonSize(text: string, what: string): void {
  let depth = 0;
  let commas = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > DEEPEST) throw tooDeep(what);
    else if (character === "," && ++commas > MOST_VALUES) throw tooMany(what);
  }
}

/**
 * The YAML library takes 150 times the memory of its text, can end the process on deep nesting, and takes quadratic
 * time on aliases and on a map's keys.
 */
export function checkYamlSize(yaml: typeof import("yaml"), text: string, what: string): void {
  if (text.length > LARGEST_YAML_MB * 2 ** 20) throw tooLarge(what, `YAML is at most ${LARGEST_YAML_MB} MB; use JSON`);
  const parser = new yaml.Parser();
  let aliases = 0;
  let tokens = 0;
  for (const lexeme of new yaml.Lexer().lex(text)) {
    if (++tokens > MOST_YAML_TOKENS) throw tooLarge(what, `YAML holds at most ${MOST_YAML_TOKENS} tokens; use JSON`);
    Array.from(parser.next(lexeme));
    // The stack also holds the document and a scalar.
    if (parser.stack.length > DEEPEST + 2) throw tooDeep(what);
    const open = parser.stack.at(-1);
    if (lexeme.startsWith("*") && ++aliases > MOST_ALIASES) {
      throw tooLarge(what, `YAML holds at most ${MOST_ALIASES} aliases`);
    }
    const isMap = open?.type === "block-map" || (open?.type === "flow-collection" && open.start.source === "{");
    if (isMap && open.items.length > MOST_YAML_KEYS) {
      throw tooLarge(what, `a YAML map holds at most ${MOST_YAML_KEYS} keys`);
    }
  }
}
