import { existsSync, statSync } from "node:fs";
import Database from "better-sqlite3";
import { InputError } from "../input/input-error.ts";

const SMALLEST_PAGE = 512;

/** SQLite has a code of its own for a full disk; a quota or a limit on file size is a failed write. */
export const isDiskFull = (error: unknown) =>
  error instanceof Database.SqliteError && /^SQLITE_(FULL|IOERR_(WRITE|SHMSIZE))$/.test(error.code);

export const DISK_FULL = "cannot write to the data folder, whose disk may be full; nothing was changed";

export const cannotOpen = (file: string, error: unknown) =>
  new InputError(`cannot open ${file}: ${(error as Error).message}`, "conflict");

/** Throws if a file is damaged, or if `check` does. It changes no byte of the file or of its write-ahead log. */
export function inspect(file: string, check: (db: Database.Database, tables: string[]) => void): void {
  const { size } = statSync(file);
  // SQLite would take it for a new database, and delete its log.
  if (size < SMALLEST_PAGE) throw new Error("it is too short to be a database");
  // A writer would fold the log into the file as it closed; where there is none, a reader would leave one behind.
  const hasLog = existsSync(`${file}-wal`);
  const db = new Database(file, { readonly: hasLog });
  try {
    check(db, db.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all());
    const endsMidPage = !hasLog && size % (db.pragma("page_size", { simple: true }) as number) !== 0;
    if (endsMidPage || db.pragma("quick_check(1)", { simple: true }) !== "ok") throw new Error("it is damaged");
  } finally {
    db.close();
  }
}
