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
