import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const seed = {
  settings: { timing: "aws", throttling: { CreateVolume: { capacity: 6, refill: 0.1 } } },
  faults: [
    { match: { action: "CreateVolume" }, when: { probability: 0.4 }, effect: { type: "error", phase: "after" } },
  ],
};

async function story(cloud) {
  const bodies = [];
  for (let i = 0; i < 8; i++) {
    bodies.push((await cloud.post({ Action: "CreateVolume", AvailabilityZone: cloud.zone, Size: "1" })).text);
    await cloud.advance("1s");
    for (const Action of ["DescribeVolumes", "DescribeInstances"]) bodies.push((await cloud.post({ Action })).text);
  }
  const { admin } = cloud;
  return [bodies, await admin.requests(), await admin.faults(), await admin.clock()];
}

/** Leaves an attachment, an event and a part-spent bucket under way. */
async function prepare(cloud) {
  const instance = await cloud.node();
  const { volumes } = await cloud.admin.seed({ volumes: [{ zone: cloud.zone }] });
  await cloud.post({ Action: "CreateVolume", AvailabilityZone: cloud.zone, Size: "1" });
  await cloud.ec2.attachVolume({ VolumeId: volumes[0], InstanceId: instance, Device: "/dev/sdf" });
  await cloud.admin.event({ type: "stop-instance", instance, after: "5s" });
  await cloud.admin.saveCheckpoint("ready");
}

test("after each restore, also past a reset, the same requests give the same bytes", async ({ start }) => {
  const cloud = await start({ seed });
  await prepare(cloud);
  const first = await story(cloud);
  expect(first[0].join()).toMatch(/InternalError.*RequestLimitExceeded.*stopping/s);
  await cloud.admin.restoreCheckpoint("ready");
  expect(await story(cloud)).toEqual(first);
  await cloud.admin.reset("attach-stall");
  await cloud.admin.restoreCheckpoint("ready");
  expect(await story(cloud)).toEqual(first);
});

test("checkpoints and the journal outlast a restart", async ({ start, folder }) => {
  const earlier = await start({ seed, data: folder });
  await prepare(earlier);
  const first = await story(earlier);
  await earlier.close();

  const cloud = await start({ seed, data: folder });
  expect(await cloud.admin.requests()).toEqual(first[1]);
  await cloud.ec2.describeVolumes({});
  const { requests } = await cloud.admin.requests();
  expect(requests.map((it) => it.seq)).toEqual(requests.map((_, i) => i + 1));
  expect(new Set(requests.map((it) => it.requestId)).size).toBe(requests.length);
  await cloud.admin.restoreCheckpoint("ready");
  expect(await story(cloud)).toEqual(first);
});

test("checkpoints belong to one account, and can be replaced and deleted", async ({ cloud }) => {
  const { admin } = cloud;
  await admin.saveCheckpoint("a");
  const { now } = await cloud.advance("1m");
  await admin.saveCheckpoint("a");
  expect(await admin.checkpoints()).toEqual({ checkpoints: [{ name: "a", at: now }] });
  expect((await refusal(admin.forAccount("111122223333").restoreCheckpoint("a"))).status).toBe(404);
  expect((await refusal(admin.saveCheckpoint("../a"))).status).toBe(400);
  await admin.deleteCheckpoint("a");
  expect((await refusal(admin.restoreCheckpoint("a"))).status).toBe(404);
});

test("a deleted account leaves no file and no checkpoint, and starts anew", async ({ start, folder }) => {
  const account = "111122223333";
  const earlier = await start({ data: folder });
  await earlier.client({ account }).createVolume({ AvailabilityZone: earlier.zone, Size: 1 });
  await earlier.admin.forAccount(account).saveCheckpoint("a");
  expect((await earlier.admin.accounts()).accounts).toEqual([{ id: account }, { id: "123456789012" }]);
  await earlier.admin.deleteAccount(account);
  expect(readdirSync(folder).filter((name) => name.includes(account))).toEqual([]);
  expect((await refusal(earlier.admin.deleteAccount(account))).status).toBe(404);
  await earlier.close();

  const cloud = await start({ data: folder });
  expect((await cloud.admin.accounts()).accounts).toEqual([{ id: "123456789012" }]);
  expect((await cloud.admin.forAccount(account).checkpoints()).checkpoints).toEqual([]);
  expect((await cloud.client({ account }).describeVolumes({})).Volumes).toEqual([]);
});
