import { Document, visit } from "yaml";
import { printable } from "./printable.ts";

/** A value as YAML that is safe on a terminal, and reads back the same. */
export function yamlLines(value: unknown): string[] {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      // Escapes count only between double quotes, and a bare `<<` would merge maps.
      const text = String(node.value);
      if (text === "<<" || /[^\S ]/.test(text) || printable(text) !== text) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).slice(0, -1).split("\n").map(printable);
}
