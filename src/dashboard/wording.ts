export const figure = (count: number) => count.toLocaleString("en-US");

export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const timeOfDay = (iso: string) => iso.slice(11, 23);

export const dateAndTime = (iso: string) => `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;

/** A duration in its two largest units. */
export function lapse(milliseconds: number): string {
  if (milliseconds < 1000) return `${milliseconds}ms`;
  if (milliseconds < 60_000) return `${Math.floor(milliseconds / 100) / 10}s`;
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [
    [Math.floor(seconds / 86_400), "d"],
    [Math.floor(seconds / 3600) % 24, "h"],
    [Math.floor(seconds / 60) % 60, "m"],
    [seconds % 60, "s"],
  ] as const;
  const first = parts.findIndex(([count]) => count > 0);
  return parts
    .slice(first, first + 2)
    .flatMap(([count, unit]) => (count > 0 ? `${count}${unit}` : []))
    .join("");
}

/** `{ match: { action: "A" } }` as `match.action=A`. */
export const pairs = (value: object, prefix = ""): string[] =>
  Object.entries(value).flatMap(([key, it]) =>
    it && typeof it === "object" ? pairs(it, `${prefix}${key}.`) : `${prefix}${key}=${it}`,
  );
