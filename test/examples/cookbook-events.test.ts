import { expect } from "vitest";
import { refusal } from "../support/fixtures.ts";
import { NODE, OTHER_NODE, OTHER_VOLUME, recipe, VOLUME } from "./cookbook-recipe.ts";

async function launchIn(cloud, AvailabilityZone) {
  const request = { InstanceType: "m5.large", MinCount: 1, MaxCount: 1, Placement: { AvailabilityZone } };
  const { Instances } = await cloud.ec2.runInstances({ ImageId: await cloud.image(), ...request });
  await cloud.advance("10m");
  return Instances[0].InstanceId;
}

const healthOf = async ({ ec2 }, id) =>
  (await ec2.describeInstanceStatus({ InstanceIds: [id] })).InstanceStatuses[0].SystemStatus.Status;

recipe("spot-interruption", "the volume is free minutes before the client moves it", async (cloud, truth) => {
  const { url } = await cloud.admin.openMetadata(NODE);
  const notice = () => fetch(new URL("/latest/meta-data/spot/instance-action", url));
  const move = () => cloud.ec2.attachVolume({ VolumeId: VOLUME, InstanceId: OTHER_NODE, Device: "/dev/xvdba" });
  expect((await notice()).status).toBe(404);
  await cloud.advance("1m");
  expect(await (await notice()).json()).toEqual({ action: "terminate", time: "2026-01-01T00:03:00Z" });
  expect((await refusal(move())).code).toBe("VolumeInUse");

  await cloud.advance("2m1s");
  expect((await truth.instance(NODE)).state).toBe("terminated");
  expect((await truth.volume(VOLUME)).state).toBe("available");

  await cloud.advance("6m");
  expect((await cloud.instance(NODE)).StateReason.Code).toBe("Server.SpotInstanceTermination");
  await move();
  await cloud.settle();
  expect((await truth.volume(VOLUME)).attach).toMatchObject({ instance: OTHER_NODE, state: "attached" });
  expect(await truth.requests("DetachVolume")).toEqual([]);
});

recipe("detached-by-others", "what the client last saw attached is free", async (cloud, truth) => {
  const volumes = [VOLUME, OTHER_VOLUME];
  for (const id of volumes) expect(await cloud.attachmentState(id)).toBe("attached");

  await cloud.advance("3m");
  for (const id of volumes) expect((await truth.volume(id)).state).toBe("available");
  expect(await truth.instances()).toMatchObject([{ state: "running" }, { state: "terminated" }]);
  expect(await truth.requests("*")).toMatchObject([{ action: "DescribeVolumes" }, { action: "DescribeVolumes" }]);
  expect((await refusal(cloud.ec2.detachVolume({ VolumeId: VOLUME, InstanceId: NODE }))).code).toBe("IncorrectState");
});

recipe("impaired-zone", "launches pile up in one zone, and all run when it recovers", async (cloud, truth) => {
  const stuck = [await launchIn(cloud, "us-east-1a"), await launchIn(cloud, "us-east-1a")];
  const elsewhere = await launchIn(cloud, "us-east-1b");
  for (const id of stuck) expect((await cloud.instance(id)).State.Name).toBe("pending");
  expect((await truth.instance(elsewhere)).state).toBe("running");
  expect(await truth.outcomes("RunInstances")).toEqual([200, 200, 200]);
  expect([await healthOf(cloud, NODE), await healthOf(cloud, OTHER_NODE)]).toEqual(["impaired", "ok"]);

  await cloud.advance("31m");
  expect((await truth.instances()).map(({ state }) => state)).toEqual(Array(5).fill("running"));
  expect(await healthOf(cloud, NODE)).toBe("ok");
});

recipe("impaired-zone", "without harm, only the launches show it", async (cloud, truth) => {
  await cloud.admin.event({ type: "zone-outage", zone: "us-east-1a", harm: "none" });
  const stuck = await launchIn(cloud, "us-east-1a");
  expect(await healthOf(cloud, NODE)).toBe("ok");
  expect((await truth.instance(stuck)).state).toBe("pending");
});
