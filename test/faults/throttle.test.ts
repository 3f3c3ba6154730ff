import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

/** How many requests pass before one is throttled. Those that are refused for their parameters take tokens too. */
async function burst(cloud, params) {
  let count = 0;
  while (count < 200 && (await cloud.post(params)).code !== "RequestLimitExceeded") count++;
  return count;
}

test.for([
  [{ Action: "DescribeVolumes" }, 50, 10],
  [{ Action: "DescribeVolumes", MaxResults: "5" }, 100, 20],
  [{ Action: "AttachVolume" }, 50, 5],
  [{ Action: "CreateVolume" }, 100, 5],
  [{ Action: "CreateTags" }, 100, 10],
  [{ Action: "RunInstances" }, 5, 2],
  [{ Action: "DescribeInstanceTopology" }, 1, 1],
])("%j bursts to %i and refills by %i a second", async ([params, capacity, refill], { cloud }) => {
  await cloud.admin.changeSettings({ throttling: "aws" });
  expect(await burst(cloud, params)).toBe(capacity);
  await cloud.advance("1s");
  expect(await burst(cloud, params)).toBe(refill);
});

test("each action, region and account has its own bucket, which fills no further than its capacity", async ({
  start,
}) => {
  const cloud = await start({ seed: { settings: { throttling: { "Describe*": { capacity: 1, refill: 0.1 } } } } });
  await cloud.ec2.describeVolumes({});
  expect(await refusal(cloud.ec2.describeVolumes({}))).toEqual({
    status: 503,
    code: "RequestLimitExceeded",
    message:
      "Request limit exceeded. Account 123456789012 has been throttled on ec2:DescribeVolumes because it exceeded its request rate limit.",
  });
  await cloud.ec2.describeInstances({});
  await cloud.client({ region: "eu-west-1" }).describeVolumes({});
  await cloud.client({ account: "111122223333" }).describeVolumes({});
  await cloud.advance("1h");
  expect(await burst(cloud, { Action: "DescribeVolumes" })).toBe(1);
});

test("launches also draw a token for each instance", async ({ cloud }) => {
  await cloud.admin.changeSettings({ throttling: "aws" });
  expect(await burst(cloud, { Action: "RunInstances", MaxCount: "400" })).toBe(2);
  expect(await burst(cloud, { Action: "RunInstances", MaxCount: "1" })).toBe(3);
});

test("a throttled request changes nothing and spends no fault", async ({ cloud }) => {
  await cloud.admin.changeSettings({ throttling: { CreateVolume: { capacity: 0, refill: 0 } } });
  const { id } = await cloud.admin.addFault({ match: { action: "CreateVolume" }, effect: { type: "error" } });
  expect((await refusal(cloud.newVolume())).code).toBe("RequestLimitExceeded");
  expect((await cloud.admin.fault(id)).hits).toBe(0);
  expect((await cloud.ec2.describeVolumes({})).Volumes).toEqual([]);
});

test("a bucket for an unknown action is refused", async ({ cloud }) => {
  const throttling = { AtachVolume: { capacity: 1, refill: 1 } };
  expect((await refusal(cloud.admin.changeSettings({ throttling }))).message).toContain("AtachVolume");
});
