import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

async function story(cloud, between = async () => {}) {
  const bodies = [];
  const ImageId = await cloud.image();
  for (const params of [
    { Action: "RunInstances", ImageId, InstanceType: "m5.large", MinCount: "2", MaxCount: "2" },
    { Action: "CreateVolume", AvailabilityZone: cloud.zone, Size: "1" },
    { Action: "DescribeInstances" },
    { Action: "DescribeVolumes" },
  ]) {
    const { status, text } = await cloud.post(params);
    expect(status).toBe(200);
    bodies.push(text);
    await between();
    await cloud.settle();
  }
  return bodies;
}

const options = { timing: "aws", randomSeed: 5 };

test("the same seed and requests give the same bytes, also after a reset", async ({ start }) => {
  const cloud = await start(options);
  const first = await story(cloud);
  expect(await story(await start(options))).toEqual(first);
  await cloud.admin.reset();
  expect(await story(cloud)).toEqual(first);
  expect(await story(await start({ ...options, randomSeed: 6 }))).not.toEqual(first);
});

test("further polls and refused requests change no id and no time", async ({ start }) => {
  const [calm, busy] = [await start(options), await start(options)];
  const bare = (bodies) => bodies.map((body) => body.replace(/<requestId>.*?<\/requestId>/, ""));
  const poll = async () => {
    await busy.client({ region: "eu-west-1" }).describeVolumes({});
    await refusal(busy.ec2.createVolume({ AvailabilityZone: busy.zone, Size: 0 }));
  };
  expect(bare(await story(busy, poll))).toEqual(bare(await story(calm)));
});

test("probabilistic faults fire alike on two fresh servers, and another random seed gives other ids", async ({
  start,
}) => {
  const faults = [
    { match: { action: "CreateVolume" }, effect: { type: "error", phase: "after" } },
    { match: { action: "CreateVolume" }, effect: { type: "fail" } },
    { match: { action: "CreateVolume" }, effect: { type: "stall", for: "5s" } },
    { match: { action: "DescribeVolumes" }, effect: { type: "stale", by: "3s" } },
    { effect: { type: "drop" } },
  ].map((fault) => ({ ...fault, when: { probability: 0.3 } }));
  const run = async (randomSeed) => {
    const cloud = await start({ ...options, randomSeed, seed: { faults } });
    const send = (params) =>
      cloud.post(params).then(
        ({ text }) => text,
        () => "dropped",
      );
    let bytes = "";
    for (let i = 0; i < 20; i++) {
      bytes += await send({ Action: "CreateVolume", AvailabilityZone: cloud.zone, Size: "1" });
      await cloud.advance("1s");
      bytes += await send({ Action: "DescribeVolumes" });
    }
    expect((await cloud.admin.faults()).faults.filter(({ hits }) => hits === 0)).toEqual([]);
    return bytes;
  };
  const [first, second, other] = await Promise.all([5, 5, 6].map(run));
  expect(second).toBe(first);
  expect(first.match(/vol-\w+/g).filter((id) => other.includes(id))).toEqual([]);
});
