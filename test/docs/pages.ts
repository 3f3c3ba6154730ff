import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

const manual = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
export const pages = ["README.md", ...manual.map((name) => `docs/${name}`)];

const FENCED = /^ *(`{3,}|~{3,})(.*)\n([\s\S]*?)^ *\1$/gm;

/** A page without its code blocks. */
export const proseOf = (page) => read(page).replace(FENCED, "");

/** Every fenced block, with the paragraph before it as its `lead`. */
export const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(FENCED)].map(({ 2: language, 3: text, index, input }) => {
    const before = input.slice(0, index);
    const lead = before.trimEnd().split("\n\n").at(-1).replaceAll("\n", " ");
    return { page, place: `${page}:${before.split("\n").length}`, language, text, lead };
  }),
);

/** The one block of a page that has these words. */
export function blockWith(page, words) {
  const found = blocks.filter((block) => block.page === page && block.text.includes(words));
  if (found.length !== 1) throw new Error(`${page} has ${found.length} blocks with "${words}"`);
  return found[0];
}
