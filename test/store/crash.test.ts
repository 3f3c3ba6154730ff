import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import fc from "fast-check";
import { expect } from "vitest";
import { openClient } from "../simulation/client.ts";
import { listOf } from "../simulation/read-xml.ts";
import { test } from "../support/fixtures.ts";
import { serveFolder } from "./data-server.ts";

const KILLS = Number(process.env.CRASH_KILLS ?? 3);
const KILLS_PER_FOLDER = 10;
const zone = "us-east-1a";
const rules = Object.values(import.meta.glob("../simulation/invariants/*.ts", { eager: true, import: "default" }));

/** Takes volumes through their lives until the server dies. `told` gets the states that each may be found in. */
async function write(server, InstanceId, Device, told: Map<string, string[]>, onAnswer) {
  for (;;) {
    const name = `volume-${told.size}`;
    let state = "absent";
    const step = async (next, action, params) => {
      told.set(name, [state, next]);
      const { status, text } = await server.post(action, params);
      expect(status, text).toBe(200);
      state = next;
      told.set(name, [state]);
      onAnswer();
      return /<volumeId>([^<]*)/.exec(text)?.[1];
    };
    const VolumeId = await step("available", "CreateVolume", {
      AvailabilityZone: zone,
      Size: 1,
      ClientToken: name,
      "TagSpecification.1.ResourceType": "volume",
      "TagSpecification.1.Tag.1.Key": name,
    });
    await step("in-use", "AttachVolume", { VolumeId, InstanceId, Device });
    await step("in-use x y", "CreateTags", { "ResourceId.1": VolumeId, "Tag.1.Key": "x", "Tag.2.Key": "y" });
    await step("available x y", "DetachVolume", { VolumeId });
    await step("absent", "DeleteVolume", { VolumeId });
  }
}

/** Makes new databases, and writes to that of the checkpoints, until the server dies. */
async function administer({ admin }, saved: string[]) {
  for (;;) {
    const account = String(100_000_000_000 + saved.length);
    await admin.forAccount(account).saveCheckpoint("saved");
    saved.push(account);
  }
}

/** Opens a folder, holds it to the simulation's invariants and to SQLite's own, and gives its volumes' states by name. */
async function examine(data: string) {
  const client = await openClient({ data, clock: "manual", timing: "instant" });
  const world = {};
  for (const [name, view] of rules.flatMap((it) => Object.entries(it.views ?? {}))) world[name] = await view(client);
  client.close();
  const step = { name: "restart", params: {}, before: world, after: world, memory: {} };
  expect(rules.flatMap((it) => Object.values(it.invariants)).flatMap((rule) => [...rule(step)])).toEqual([]);

  for (const file of readdirSync(data).filter((name) => name.endsWith(".sqlite"))) {
    const db = new Database(join(data, file));
    expect([db.pragma("integrity_check", { simple: true }), db.pragma("foreign_key_check")], file).toEqual(["ok", []]);
    db.close();
  }
  return new Map(
    [...world.volumes.values()].map(({ status, tagSet }) => {
      const [name, ...tags] = listOf(tagSet)
        .map((tag) => tag.key)
        .sort();
      return [name, [status, ...tags].join(" ")];
    }),
  );
}

test(`${KILLS} kills under write load lose nothing that was acknowledged`, { timeout: KILLS * 30_000 }, async ({
  folder,
  onTestFinished,
}) => {
  const [data, copy] = [join(folder, "data"), join(folder, "copy")];
  const told = new Map<string, string[]>();
  const saved: string[] = [];
  let server = await serveFolder(data);
  onTestFinished(() => server.kill());

  for (const [kill, answers] of fc
    .sample(fc.noBias(fc.integer({ min: 1, max: 150 })), { seed: 1, numRuns: KILLS })
    .entries()) {
    const [instance] = (await server.admin.seed({ instances: [{ zone, type: "m7i.large" }] })).instances;
    let left = answers;
    const onAnswer = () => --left === 0 && server.kill();
    const writers = [..."fghijklm"].map((letter) => write(server, instance, `/dev/sd${letter}`, told, onAnswer));
    for (const { reason } of await Promise.allSettled([...writers, administer(server, saved)])) {
      expect(reason.message).toMatch(/fetch failed|terminated|cannot reach/);
    }
    expect(await server.kill()).toEqual([null, "SIGKILL"]);

    // A copy, so that the next server meets the files as the kill left them.
    cpSync(data, copy, { recursive: true });
    const found = await examine(copy);
    rmSync(copy, { recursive: true });
    for (const [name, allowed] of told) {
      const state = found.get(name) ?? "absent";
      expect(allowed, `${name} after kill ${kill}`).toContain(state);
      told.set(name, [state]);
    }

    server = await serveFolder(data);
    for (const account of saved) {
      expect((await server.admin.forAccount(account).checkpoints()).checkpoints).toMatchObject([{ name: "saved" }]);
    }
    if ((kill + 1) % KILLS_PER_FOLDER === 0) {
      await server.kill();
      rmSync(data, { recursive: true });
      told.clear();
      saved.length = 0;
      server = await serveFolder(data);
    }
  }
});
