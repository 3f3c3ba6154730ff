const UNITS = [86_400_000, 3_600_000, 60_000, 1000, 1];
const PART = String.raw`(\d{1,12}(?:\.\d{1,6})?)`;

export const DURATION = new RegExp(`^(?=\\d)(?:${PART}d)?(?:${PART}h)?(?:${PART}m)?(?:${PART}s)?(?:${PART}ms)?$`);

/** Milliseconds in a duration such as "90s", "1h30m" or "250ms"; NaN if the text is none. */
export function milliseconds(duration: string): number {
  const parts = DURATION.exec(duration);
  if (!parts) return Number.NaN;
  return Math.round(UNITS.reduce((sum, unit, i) => sum + unit * Number(parts[i + 1] ?? 0), 0));
}
