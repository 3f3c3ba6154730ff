import { InvalidArgumentError } from "commander";

export function asNumber(text: string): number {
  if (!/^-?(?:\d+|\d*\.\d+)$/.test(text)) throw new InvalidArgumentError("expected a number");
  return Number(text);
}

/** Collects a repeated `KEY=VALUE` flag. */
export function asPairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("expected KEY=VALUE");
  return { ...earlier, [text.slice(0, at)]: text.slice(at + 1) };
}
