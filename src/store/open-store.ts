import { readdirSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { InputError } from "../input/input-error.ts";
import { packageFile } from "./package-files.ts";
import { Store } from "./store.ts";
import { anyWildcard } from "./wildcard.ts";

let emptyDatabase: Buffer | undefined;

/** Opens an account's database at the newest format: in `file`, or else in memory. */
export function openStore(file?: string): Store {
  const db = file ? openFile(file) : openMemory();
  db.pragma("foreign_keys = ON");
  db.pragma("temp_store = MEMORY");
  addWildcardFunction(db);
  return new Store(db);
}

/** Opens a copy of a database in memory, at the newest format. */
export function openImage(image: Buffer): Store {
  // Bytes 18 and 19 say that a file has a write-ahead log, which a database in memory cannot.
  const db = new Database(image.fill(1, 18, 20));
  migrate(db);
  return new Store(db);
}

function openMemory(): Database.Database {
  if (emptyDatabase) return new Database(emptyDatabase);
  const db = new Database(":memory:");
  migrate(db);
  emptyDatabase = db.serialize();
  return db;
}

function openFile(file: string): Database.Database {
  let db: Database.Database | undefined;
  try {
    db = new Database(file);
    migrate(db);
    db.pragma("journal_mode = WAL");
    // Enough to survive the death of the process; only a power cut can lose the last commits.
    db.pragma("synchronous = NORMAL");
    return db;
  } catch (error) {
    db?.close();
    throw new InputError(`cannot open ${file}: ${(error as Error).message}`, "conflict");
  }
}

/** A database's format version is the number of the last migration that it has had. */
function migrate(db: Database.Database): void {
  const folder = packageFile("schema/migrations");
  const migrations = readdirSync(folder)
    .sort()
    .map((name) => ({ name, version: Number.parseInt(name, 10) }));
  const newest = migrations.at(-1)?.version ?? 0;
  const version = db.pragma("user_version", { simple: true }) as number;
  if (version > newest)
    throw new Error(`it has format ${version}, from a newer ec2sim; this one reads up to ${newest}`);
  if (version === newest) return;
  db.transaction(() => {
    for (const migration of migrations.filter((it) => it.version > version)) {
      db.exec(readFileSync(`${folder}/${migration.name}`, "utf8"));
    }
    db.pragma(`user_version = ${newest}`);
  })();
}

/** SQL's `matches_any(value, patterns)`, with the patterns as a JSON list. */
function addWildcardFunction(db: Database.Database): void {
  const tests = new Map<string, (text: string) => boolean>();
  db.function("matches_any", { deterministic: true }, (value: unknown, patterns: string) => {
    let test = tests.get(patterns);
    if (!test) {
      if (tests.size >= 64) tests.clear();
      test = anyWildcard(JSON.parse(patterns));
      tests.set(patterns, test);
    }
    return value !== null && test(String(value)) ? 1 : 0;
  });
}
