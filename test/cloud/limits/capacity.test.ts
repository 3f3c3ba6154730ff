import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

async function launch(cloud, request) {
  const usual = { ImageId: await cloud.image(), InstanceType: "m5.large", MinCount: 1, MaxCount: 1 };
  return (await cloud.ec2.runInstances({ ...usual, Placement: { AvailabilityZone: cloud.zone }, ...request }))
    .Instances;
}

test("a zone launches what it has room for, and then points to the others", async ({ cloud }) => {
  await cloud.admin.changeSettings({ capacity: [{ zone: cloud.zone, type: "m5.*", instances: 2 }] });
  expect(await refusal(launch(cloud, { MinCount: 3, MaxCount: 3 }))).toMatchObject({
    status: 500,
    code: "InsufficientInstanceCapacity",
    message: expect.stringMatching(/m5.large capacity .* \(us-east-1a\).* choosing us-east-1b/),
  });
  expect(await launch(cloud, { MaxCount: 5 })).toHaveLength(2);
  expect((await refusal(launch(cloud, { InstanceType: "m5.xlarge" }))).code).toBe("InsufficientInstanceCapacity");
  expect(await launch(cloud, { InstanceType: "c5.large" })).toHaveLength(1);
  expect((await launch(cloud, { Placement: undefined }))[0].Placement.AvailabilityZone).not.toBe(cloud.zone);
});

test("a stopped instance gives up its place, and may not get it back", async ({ cloud }) => {
  await cloud.admin.changeSettings({ capacity: [{ zone: cloud.zone, instances: 1 }] });
  const InstanceIds = [await cloud.node()];
  await cloud.ec2.stopInstances({ InstanceIds });
  await cloud.settle();
  await launch(cloud, {});
  expect((await refusal(cloud.ec2.startInstances({ InstanceIds }))).code).toBe("InsufficientInstanceCapacity");
  expect((await cloud.instance(InstanceIds[0])).State.Name).toBe("stopped");
});

test("a limit on a type that does not exist is refused", async ({ cloud }) => {
  const capacity = [{ zone: cloud.zone, type: "m5.larg", instances: 0 }];
  expect((await refusal(cloud.admin.changeSettings({ capacity }))).message).toContain("type");
});
