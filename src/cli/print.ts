import { printable } from "./printable.ts";

// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

export function printLines(lines: string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** One line for each row, with tabs between its cells. */
export function printRows(rows: (string | number)[][]): void {
  process.stdout.write(rows.map((row) => `${row.map((cell) => printable(String(cell))).join("\t")}\n`).join(""));
}

/** The escapes of `printable` are JSON's own, so a program reads the text as it was. */
export function printJson(value: unknown): void {
  printLines(JSON.stringify(value, null, 2).split("\n"));
}
