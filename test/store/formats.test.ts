import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

const FORMATS = fileURLToPath(new URL("formats", import.meta.url));
const formats = readdirSync(FORMATS).sort((a, b) => Number(a) - Number(b));

test("every format has a kept data folder (`npm run generate:format` makes the newest)", () => {
  const migrations = readdirSync(new URL("../../schema/migrations", import.meta.url)).sort();
  expect(formats).toEqual(migrations.map((name) => String(Number.parseInt(name, 10))));
});

test.for(formats)("data of format %s opens whole, and goes on where it stopped", async (format, { start, folder }) => {
  for (const file of readdirSync(join(FORMATS, format))) {
    writeFileSync(join(folder, file.replace(/\.gz$/, "")), gunzipSync(readFileSync(join(FORMATS, format, file))));
  }
  const { volume, state, clock, requests, answers } = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const cloud = await start({ data: folder });
  const { admin, ec2 } = cloud;

  // Later releases may add members, but lose or change none.
  expect(await admin.clock()).toEqual(clock);
  expect(await admin.state()).toMatchObject(state);
  expect((await admin.requests({ limit: requests.length })).requests).toMatchObject(requests);
  for (const [call, answer] of Object.entries(answers)) {
    expect(JSON.parse(JSON.stringify(await ec2[call]({}))), call).toMatchObject(answer);
  }

  expect((await admin.settle()).stalled.map(({ reason }) => reason)).toEqual(["no-free-slot", "fault"]);
  await admin.deleteFaults();
  await admin.advance("2h");
  expect((await admin.settle()).stalled).toEqual([]);
  expect(await cloud.volume(volume)).toMatchObject({ Size: 8, Attachments: [{ State: "attached" }] });

  await admin.restoreCheckpoint("early");
  const TagSpecifications = [{ ResourceType: "volume", Tags: [{ Key: "Name", Value: "données" }] }];
  const repeat = await ec2.createVolume({
    AvailabilityZone: "us-west-1b",
    Size: 4,
    ClientToken: "kept",
    TagSpecifications,
  });
  expect(repeat).toMatchObject({ VolumeId: volume, State: "available" });
});
