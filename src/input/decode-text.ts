import { InputError } from "./input-error.ts";

/** The text of a file as people save it: UTF-8 with or without a byte-order mark, or UTF-16 from PowerShell. */
export function decodeText(bytes: Uint8Array, what: string): string {
  const encoding = encodingOf(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {}
  throw new InputError(`${what}: it is not ${encoding.toUpperCase()} text; save it as UTF-8`);
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}
