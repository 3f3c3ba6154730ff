import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect } from "vitest";
import { refusal } from "../support/fixtures.ts";
import { test } from "../support/process.ts";
import { serveFolder } from "./data-server.ts";

const ACCOUNT = "123456789012.sqlite";
const seed = { volumes: [{ zone: "us-east-1a", count: 200 }] };

/** The lock and SQLite's shared memory hold no data. */
const fingerprints = (folder) =>
  readdirSync(folder)
    .filter((name) => name !== "lock" && !name.endsWith("-shm"))
    .map((name) => [
      name,
      createHash("sha256")
        .update(readFileSync(join(folder, name)))
        .digest("hex"),
    ]);

const run = (sql) => (file) => new Database(file).exec(sql).close();
const replaceBy = (sql) => (file) => {
  rmSync(file);
  run(sql)(file);
};
const garbage = (file) => writeFileSync(file, "not a database\n".repeat(1000));

function overwriteVolumesPage(file) {
  const db = new Database(file);
  const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'volumes'").pluck().get();
  const size = db.pragma("page_size", { simple: true });
  db.close();
  writeFileSync(file, readFileSync(file).fill(0x55, (page - 1) * size, page * size));
}

test.for([
  ["from a newer release", ACCOUNT, run("PRAGMA user_version = 9999"), /format 9999, from a newer ec2sim/],
  ["cut in half", ACCOUNT, (file) => truncateSync(file, statSync(file).size / 2), /malformed/],
  ["short of a byte", ACCOUNT, (file) => truncateSync(file, statSync(file).size - 1), /damaged|malformed/],
  ["cut to nothing", ACCOUNT, (file) => truncateSync(file, 0), /too short/],
  ["of garbage", ACCOUNT, garbage, /not a database/],
  ["with a corrupted page", ACCOUNT, overwriteVolumesPage, /damaged|malformed/],
  ["of another program", ACCOUNT, replaceBy("CREATE TABLE notes (text)"), /not a database of ec2sim/],
  ["of checkpoints that is garbage", "checkpoints.sqlite", garbage, /not a database/],
  ["of another program's checkpoints", "checkpoints.sqlite", replaceBy("CREATE TABLE notes (text)"), /of ec2sim/],
])("a file %s is refused and left as it was", async ([, name, damage, cause], { start, folder }) => {
  const first = await start({ data: folder, seed });
  await first.admin.saveCheckpoint("saved");
  await first.close();
  damage(join(folder, name));
  const before = fingerprints(folder);

  const { code, message } = await refusal(start({ data: folder }));
  expect(code).toBe("conflict");
  expect(message).toContain(`cannot open ${join(folder, name)}: `);
  expect(message).toMatch(cause);
  expect(fingerprints(folder)).toEqual(before);
});

test("what a killed newer release left is refused in one line, and its log stays too", async ({ ec2sim, folder }) => {
  const server = await serveFolder(folder);
  await server.admin.seed(seed);
  run("PRAGMA user_version = 9999")(join(folder, ACCOUNT));
  await server.kill();
  const before = fingerprints(folder);
  expect(before.map(([name]) => name)).toContain(`${ACCOUNT}-wal`);

  const { code, stderr } = await ec2sim.run(["serve", "--data", folder]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: cannot open .*from a newer ec2sim.*\n$/);
  expect(fingerprints(folder)).toEqual(before);
});
