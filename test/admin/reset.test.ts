import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";
import { START_TIME } from "../support/test-cloud.ts";

test("reset returns to the start-up seed, even after one to another", async ({ start }) => {
  const { admin, advance } = await start({ seed: "attach-stall" });
  const first = await admin.state();
  await admin.reset("zone-imbalance");
  expect((await admin.state()).instances).toHaveLength(9);
  await admin.addFault({ effect: { type: "drop" } });
  await advance("1h");
  await admin.reset();
  expect(await admin.state()).toEqual(first);
  expect((await admin.clock()).now).toBe(START_TIME);
});

test.for(["reset", "seed"])("a %s that is refused half-way changes nothing", async (route, { cloud }) => {
  const { admin, zone } = cloud;
  await cloud.attachNewVolume(await cloud.node());
  const before = [await admin.state(), await admin.clock()];
  const seed = { settings: { timing: "aws" }, instances: [{ zone }], volumes: [{ zone }, { zone, size: 0 }] };
  expect((await refusal(admin[route](seed))).message).toContain("volumes[1]");
  expect([await admin.state(), await admin.clock()]).toEqual(before);
});

test("reset takes no path for a seed's name", async ({ cloud, folder }) => {
  const file = join(folder, "mine.yaml");
  writeFileSync(file, "region: us-west-2");
  for (const name of [file, "seeds/attach-stall.yaml", "../seeds/attach-stall"]) {
    expect((await refusal(cloud.admin.reset(name))).message).toMatch(/no seed named .*; there are attach-stall/);
  }
});
