import { expect } from "vitest";
import { Journal, KEPT_REQUESTS } from "../../src/insight/journal.ts";
import { openStore } from "../../src/store/open-store.ts";
import { refusal, test } from "../support/fixtures.ts";
import { START_TIME } from "../support/test-cloud.ts";

test("the journal tells what each request did, also when its answer was lost", async ({ cloud }) => {
  const { admin, ec2, zone } = cloud;
  const { id } = await admin.addFault({ when: { times: 1 }, effect: { type: "drop", phase: "after" } });
  await refusal(ec2.createVolume({ AvailabilityZone: zone, Size: 1, ClientToken: "a b&c" }));
  const [{ VolumeId }] = (await ec2.describeVolumes({})).Volumes;
  await refusal(ec2.detachVolume({ VolumeId }));
  const params = { AvailabilityZone: zone, Size: "1", ClientToken: "a b&c" };
  expect((await admin.requests({ resource: VolumeId })).requests).toMatchObject([
    { seq: 1, at: START_TIME, action: "CreateVolume", params, status: 0, faults: [id], created: [VolumeId] },
    { seq: 3, action: "DetachVolume", status: 400, errorCode: "IncorrectState", faults: [] },
  ]);
  expect((await admin.requests({ action: "Describe*" })).requests).toMatchObject([{ seq: 2, status: 200 }]);
  await admin.reset();
  expect(await admin.requests()).toEqual({ requests: [] });
});

test("pages run across written and waiting requests", async ({ cloud }) => {
  for (let i = 0; i < 5; i++) {
    await cloud.ec2.describeVolumes({});
    // Saving writes the journal out.
    if (i === 2) await cloud.admin.saveCheckpoint("a");
  }
  const page = async (query) => {
    const { requests, next } = await cloud.admin.requests(query);
    return [requests.map((it) => it.seq), next];
  };
  expect(await page({ limit: 2 })).toEqual([[1, 2], 2]);
  expect(await page({ limit: 2, after: 2 })).toEqual([[3, 4], 4]);
  expect(await page({ limit: 2, after: 4 })).toEqual([[5], undefined]);
  expect(await page({ last: 2 })).toEqual([[4, 5], undefined]);
});

test.for([
  ["small", 10, KEPT_REQUESTS + 1000, KEPT_REQUESTS],
  ["large", 1024 * 1024, 40, 31],
])("of many %s requests, the journal keeps the latest", ([, size, count, kept]) => {
  const store = openStore();
  const journal = new Journal(store);
  const form = "x".repeat(size);
  for (let i = 0; i < count; i++) journal.record({ at: 0, wallTime: 0, requestId: "", action: "A", form, status: 200 });
  journal.flush();
  const seqs = Array.from(journal.after(), (it) => it.seq);
  store.close();
  expect([seqs.length, seqs.at(-1)]).toEqual([kept, count]);
});
