export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

// With the u flag, the surrogate range matches only halves without a partner.
const FORBIDDEN = String.raw`\0-\x08\x0B\x0C\x0E-\x1F\uD800-\uDFFF\uFFFE\uFFFF`;
const forbidden = new RegExp(`[${FORBIDDEN}]`, "u");
const special = new RegExp(`[&<>"\\r${FORBIDDEN}]`, "gu");
const maybeSpecial = new RegExp(special.source);

// A parser turns a literal carriage return into a line feed.
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\r": "&#xD;" };

/** Makes text safe as an element's content. A character that XML 1.0 cannot carry becomes U+FFFD. */
export function escapeXml(text: string): string {
  return maybeSpecial.test(text) ? text.replace(special, (character) => ENTITIES[character] ?? "\uFFFD") : text;
}

/** The first character of the text that XML 1.0 cannot carry, even as an entity. */
export function forbiddenCharacter(text: string): string | undefined {
  return forbidden.exec(text)?.[0];
}
