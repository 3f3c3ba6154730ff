const TWO_DIGITS = Array.from({ length: 100 }, (_, value) => String(value).padStart(2, "0"));

/** The same text as `toISOString`, which is slow enough to show on a page of volumes. */
export function isoTime(time: Date): string {
  const year = time.getUTCFullYear();
  if (!(year >= 1000 && year <= 9999)) return time.toISOString();
  const day = `${year}-${TWO_DIGITS[time.getUTCMonth() + 1]}-${TWO_DIGITS[time.getUTCDate()]}`;
  const clock = `${TWO_DIGITS[time.getUTCHours()]}:${TWO_DIGITS[time.getUTCMinutes()]}:${TWO_DIGITS[time.getUTCSeconds()]}`;
  const milliseconds = time.getUTCMilliseconds();
  return `${day}T${clock}.${TWO_DIGITS[Math.floor(milliseconds / 10)]}${milliseconds % 10}Z`;
}
