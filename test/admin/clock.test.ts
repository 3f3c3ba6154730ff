import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test("the manual clock moves on by a duration or to a time, and never back", async ({ cloud: { admin } }) => {
  expect(await admin.advance("1h30m250ms")).toEqual({ mode: "manual", now: "2026-01-01T01:30:00.250Z" });
  await admin.changeClock({ now: "2026-02-01T02:00:00+02:00" });
  expect((await refusal(admin.changeClock({ mode: "real", now: "2026-01-15T00:00:00Z" }))).message).toContain(
    "go back",
  );
  expect(await admin.clock()).toEqual({ mode: "manual", now: "2026-02-01T00:00:00.000Z" });
});

test("on the real clock, advancing adds an offset", async ({ start }) => {
  const { admin } = await start({ clock: "real" });
  await admin.advance("365d");
  expect(await admin.clock()).toEqual({ mode: "real", now: expect.stringMatching(/^2027-01-01/) });
});

test("settling goes neither to an expiry nor to the end of a stall", async ({ cloud }) => {
  await cloud.admin.addFault({ match: { action: "CreateVolume" }, effect: { type: "stall", for: "1m" } });
  const volume = await cloud.newVolume();
  await cloud.ec2.terminateInstances({ InstanceIds: [await cloud.node()] });
  expect(await cloud.settle()).toEqual({
    now: "2026-01-01T00:00:00.400Z",
    stalled: [{ resource: volume, transition: "create-volume", state: "creating", reason: "fault" }],
  });
});
