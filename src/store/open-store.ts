import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { InputError } from "../input/input-error.ts";
import { cannotOpen, inspect } from "./database-file.ts";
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

/** Not from the empty image: SQLite treats an image as a file, and copies each page to and from its cache. */
function openMemory(): Database.Database {
  const db = new Database(":memory:");
  migrate(db);
  return db;
}

function emptyImage(): Buffer {
  if (!emptyDatabase) {
    const db = openMemory();
    emptyDatabase = db.serialize();
    db.close();
  }
  return emptyDatabase;
}

function openFile(file: string): Database.Database {
  let db: Database.Database | undefined;
  try {
    if (existsSync(file)) inspect(file, requireOurs);
    else create(file);
    db = new Database(file);
    db.pragma("journal_mode = WAL");
    // Enough to survive the death of the process; only a power cut can lose the last commits.
    db.pragma("synchronous = NORMAL");
    migrate(db);
    return db;
  } catch (error) {
    db?.close();
    throw cannotOpen(file, error);
  }
}

/** The file appears whole, so one that is empty or partial is known to be damaged and not new. */
function create(file: string): void {
  const draft = `${file}.new`;
  try {
    writeFileSync(draft, Buffer.from(emptyImage()).fill(2, 18, 20), { flush: true });
    // A log that has outlived its database must not be played into this one.
    rmSync(`${file}-wal`, { force: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function requireOurs(db: Database.Database, tables: string[]): void {
  if (!tables.includes("cells") || !tables.includes("timeline")) throw new Error("it is not a database of ec2sim");
  missingMigrations(db);
}

/** A database's format version is the number of the last migration that it has had. */
function missingMigrations(db: Database.Database) {
  const folder = packageFile("schema/migrations");
  const migrations = readdirSync(folder)
    .sort()
    .map((name) => ({ file: `${folder}/${name}`, version: Number.parseInt(name, 10) }));
  const newest = migrations.at(-1)?.version ?? 0;
  const version = db.pragma("user_version", { simple: true }) as number;
  if (version > newest)
    throw new InputError(`it has format ${version}, from a newer ec2sim; this one reads up to ${newest}`, "conflict");
  return migrations.filter((it) => it.version > version);
}

function migrate(db: Database.Database): void {
  db.transaction(() => {
    for (const { file, version } of missingMigrations(db)) {
      db.exec(readFileSync(file, "utf8"));
      db.pragma(`user_version = ${version}`);
    }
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
