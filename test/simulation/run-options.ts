export function wholeNumber(variable: string, usual: number): number {
  const text = process.env[variable] || String(usual);
  if (!/^\d+$/.test(text)) throw new Error(`${variable} must be a whole number, not ${text}`);
  return Number(text);
}
