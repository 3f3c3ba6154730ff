import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";
import { START_TIME } from "../support/test-cloud.ts";

const account = "111122223333";

test("a 12-digit key has its own resources, clock, settings and faults", async ({ start }) => {
  const cloud = await start({ seed: "attach-stall" });
  const [ec2, admin] = [cloud.client({ account }), cloud.admin.forAccount(account)];
  expect(await admin.state()).toEqual(await cloud.admin.state());
  const before = await cloud.admin.state();
  const { VolumeId } = await ec2.createVolume({ AvailabilityZone: "us-west-1b", Size: 1 });
  await admin.advance("1h");
  await admin.changeSettings({ timing: "aws" });
  expect((await ec2.describeInstances({})).Reservations[0].OwnerId).toBe(account);
  await admin.addFault({ effect: { type: "drop" } });
  expect((await refusal(cloud.volume(VolumeId))).code).toBe("InvalidVolume.NotFound");
  expect(await cloud.admin.state()).toEqual(before);
  expect((await cloud.admin.clock()).now).toBe(START_TIME);
});

test.for(["AKIAEXAMPLE", "1111222233334"])("the key %s is the default account", async (key, { cloud }) => {
  await cloud.node();
  expect((await cloud.client({ account: key }).describeInstances({})).Reservations[0].OwnerId).toBe("123456789012");
});
