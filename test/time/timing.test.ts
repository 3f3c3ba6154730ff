import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

async function attachTime(cloud) {
  const volume = await cloud.attachNewVolume(await cloud.node());
  const from = Date.parse((await cloud.admin.clock()).now);
  const { now } = await cloud.settle();
  expect(await cloud.attachmentState(volume)).toBe("attached");
  return Date.parse(now) - from;
}

test("instant: the answer shows the transition, and the next read its end", async ({ start }) => {
  const cloud = await start({ timing: "instant" });
  const { VolumeId, State } = await cloud.ec2.createVolume({ AvailabilityZone: cloud.zone, Size: 1 });
  expect([State, (await cloud.volume(VolumeId)).State]).toEqual(["creating", "available"]);
});

test("fast: an attachment takes 200 ms, whatever the setting becomes meanwhile", async ({ cloud }) => {
  const volume = await cloud.attachNewVolume(await cloud.node());
  await cloud.admin.changeSettings({ timing: "instant" });
  await cloud.advance("199ms");
  expect(await cloud.attachmentState(volume)).toBe("attaching");
  await cloud.advance("1ms");
  expect(await cloud.attachmentState(volume)).toBe("attached");
});

test("aws: attachments take seconds, each its own, and the same after a reset", async ({ start }) => {
  const cloud = await start({ timing: "aws" });
  const times = [await attachTime(cloud), await attachTime(cloud), await attachTime(cloud)];
  expect(new Set(times).size).toBe(3);
  expect(times.filter((time) => time < 1000 || time > 4000)).toEqual([]);
  await cloud.admin.reset();
  expect(await attachTime(cloud)).toBe(times[0]);
});
