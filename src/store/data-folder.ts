import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "../input/input-error.ts";

/** The folder of `--data`: a database for each account, held by one server at a time. */
export class DataFolder {
  private readonly lock: Database.Database;

  constructor(private readonly path: string) {
    let lock: Database.Database | undefined;
    try {
      mkdirSync(path, { recursive: true });
      // SQLite's file lock goes with the process however it dies, which a pid file does not.
      lock = new Database(join(path, "lock"), { timeout: 0 });
      lock.pragma("journal_mode = MEMORY");
      lock.exec("BEGIN EXCLUSIVE");
      this.lock = lock;
    } catch (error) {
      lock?.close();
      const { code, message } = error as NodeJS.ErrnoException;
      const cause = code === "SQLITE_BUSY" ? "is in use by another ec2sim" : `cannot be used: ${message}`;
      throw new InputError(`the data folder ${path} ${cause}`, "conflict");
    }
  }

  fileOf(accountId: string): string {
    return join(this.path, `${accountId}.sqlite`);
  }

  accountIds(): string[] {
    return readdirSync(this.path).flatMap((name) => /^(\d{12})\.sqlite$/.exec(name)?.[1] ?? []);
  }

  get checkpointsFile(): string {
    return join(this.path, "checkpoints.sqlite");
  }

  /** Deletes a closed account's files. */
  delete(accountId: string): void {
    // The database goes first: without its log it would come back at the next start, with changes missing.
    for (const suffix of ["", "-wal", "-shm"]) rmSync(this.fileOf(accountId) + suffix, { force: true });
  }

  close(): void {
    this.lock.close();
  }
}
