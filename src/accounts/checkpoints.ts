import { statSync } from "node:fs";
import Database from "better-sqlite3";
import { InputError } from "../input/input-error.ts";
import { cannotOpen, inspect } from "../store/database-file.ts";

const MOST_CHECKPOINTS = 100;

export interface Checkpoint {
  name: string;
  /** On the account's clock. */
  at: number;
}

/**
 * Saved copies of accounts' databases. They are kept apart from the accounts, so that a reset leaves them and no
 * checkpoint holds the earlier ones.
 */
export class Checkpoints {
  private opened?: Database.Database;

  constructor(private readonly file?: string) {
    if (!file || !statSync(file, { throwIfNoEntry: false })?.size) return;
    try {
      inspect(file, (_db, tables) => {
        if (tables.some((name) => name !== "checkpoints")) throw new Error("it is not a database of ec2sim");
      });
    } catch (error) {
      throw cannotOpen(file, error);
    }
  }

  list(accountId: string): Checkpoint[] {
    return this.db
      .prepare<[string], Checkpoint>("SELECT name, at FROM checkpoints WHERE accountId = ? ORDER BY name")
      .all(accountId);
  }

  /** Replaces any of the same name. */
  save(accountId: string, name: string, copy: () => { at: number; image: Buffer }): Checkpoint {
    if (this.list(accountId).filter((it) => it.name !== name).length >= MOST_CHECKPOINTS) {
      throw new InputError(`an account holds at most ${MOST_CHECKPOINTS} checkpoints; delete some first`, "too-large");
    }
    const { at, image } = copy();
    this.db.prepare("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)").run(accountId, name, at, image);
    return { name, at };
  }

  get(accountId: string, name: string): Checkpoint & { image: Buffer } {
    const found = this.db
      .prepare<[string, string], Checkpoint & { image: Buffer }>(
        "SELECT name, at, image FROM checkpoints WHERE accountId = ? AND name = ?",
      )
      .get(accountId, name);
    if (!found) throw new InputError(`there is no checkpoint ${JSON.stringify(name)}`, "not-found");
    return found;
  }

  /** Deletes one of an account's checkpoints, or all. */
  delete(accountId: string, name?: string): void {
    this.db
      .prepare("DELETE FROM checkpoints WHERE accountId = ? AND name = coalesce(?, name)")
      .run(accountId, name ?? null);
  }

  close(): void {
    this.opened?.close();
  }

  private get db(): Database.Database {
    this.opened ??= new Database(this.file ?? ":memory:").exec(
      `PRAGMA auto_vacuum = FULL;
       CREATE TABLE IF NOT EXISTS checkpoints (
         accountId TEXT NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL, image BLOB NOT NULL, PRIMARY KEY (accountId, name))`,
    );
    return this.opened;
  }
}
