import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";
import { START_TIME } from "../support/test-cloud.ts";

const stateOf = async (cloud, id) => (await cloud.instance(id)).State.Name;

test.for([
  ["terminate-instance", "shutting-down", "terminated"],
  ["stop-instance", "stopping", "stopped"],
])("%s ignores protection, in any region", async ([type, passing, end], { cloud }) => {
  const instance = await cloud.node("m5.large", { zone: "eu-west-1a" });
  const ec2 = cloud.client({ region: "eu-west-1" });
  const state = async () => (await ec2.describeInstances({})).Reservations[0].Instances[0].State.Name;
  await ec2.modifyInstanceAttribute({ InstanceId: instance, DisableApiTermination: { Value: true } });
  await ec2.modifyInstanceAttribute({ InstanceId: instance, DisableApiStop: { Value: true } });
  expect(await cloud.admin.event({ type, instance })).toEqual({ at: START_TIME, created: [] });
  expect(await state()).toBe(passing);
  await cloud.settle();
  expect(await state()).toBe(end);
});

test.for([
  ["terminate", "terminated", "Server.SpotInstanceTermination"],
  ["stop", "stopped", "Server.SpotInstanceShutdown"],
])("a spot interruption to %s comes two minutes after its notice", async ([action, end, Code], { cloud }) => {
  const instance = await cloud.node();
  await cloud.admin.event({ type: "spot-interruption", instance, action });
  await cloud.settle();
  await cloud.advance("1m59s");
  expect(await stateOf(cloud, instance)).toBe("running");
  await cloud.advance("2s");
  expect(await cloud.instance(instance)).toMatchObject({ State: { Name: end }, StateReason: { Code } });
});

test("a stop and start outruns a spot notice", async ({ cloud }) => {
  const instance = await cloud.node();
  await cloud.admin.event({ type: "spot-interruption", instance });
  await cloud.ec2.stopInstances({ InstanceIds: [instance] });
  await cloud.settle();
  await cloud.ec2.startInstances({ InstanceIds: [instance] });
  await cloud.advance("10m");
  expect(await stateOf(cloud, instance)).toBe("running");
});

test("a volume can be deleted from outside only once it is forced off", async ({ cloud }) => {
  const volume = await cloud.attachNewVolume(await cloud.node());
  await cloud.settle();
  expect(await refusal(cloud.admin.event({ type: "delete-volume", volume }))).toMatchObject({ status: 409 });
  await cloud.admin.event({ type: "force-detach", volume });
  expect(await cloud.attachmentState(volume)).toBe("detaching");
  await cloud.settle();
  expect(await refusal(cloud.admin.event({ type: "force-detach", volume }))).toMatchObject({ status: 409 });
  await cloud.admin.event({ type: "delete-volume", volume });
  await cloud.settle();
  expect((await refusal(cloud.volume(volume))).code).toBe("InvalidVolume.NotFound");
});

test("an impaired volume stays so until its I/O is enabled", async ({ cloud }) => {
  const volume = await cloud.newVolume();
  const status = async () => (await cloud.ec2.describeVolumeStatus({})).VolumeStatuses[0].VolumeStatus.Status;
  await cloud.admin.event({ type: "impair-volume", volume });
  await cloud.advance("1h");
  expect(await status()).toBe("impaired");
  await cloud.ec2.enableVolumeIO({ VolumeId: volume });
  expect(await status()).toBe("ok");
});

test("an interface from outside takes the last slot, and too many add none", async ({ cloud }) => {
  const instance = await cloud.node("m5.large", { volumes: [{ count: 25 }] });
  const event = { type: "attach-network-interface", instance };
  expect(await refusal(cloud.admin.event({ ...event, count: 3 }))).toMatchObject({ status: 409 });
  expect((await cloud.ec2.describeNetworkInterfaces({})).NetworkInterfaces).toHaveLength(1);
  expect((await cloud.admin.event(event)).created).toEqual([expect.stringMatching(/^eni-/)]);
  const resource = await cloud.attachNewVolume(instance, "/dev/xvdcz");
  expect((await cloud.settle()).stalled).toMatchObject([{ resource, reason: "no-free-slot" }]);
});

test("a delayed event happens at its own time, and settling does not wait for it", async ({ cloud }) => {
  const instance = await cloud.node();
  const { at } = await cloud.admin.event({ type: "stop-instance", instance, after: "5m" });
  expect(at).toBe("2026-01-01T00:05:00.000Z");
  expect((await cloud.settle()).now).toBe(START_TIME);
  await cloud.advance("1h");
  expect((await cloud.instance(instance)).StateTransitionReason).toContain("00:05:00");
});

test("a delayed event that can no longer happen is skipped, and later ones go on", async ({ cloud }) => {
  const [volume, instance] = [await cloud.newVolume(), await cloud.node()];
  await cloud.admin.event({ type: "impair-volume", volume, after: "1m" });
  await cloud.admin.event({ type: "stop-instance", instance, after: "2m" });
  await cloud.ec2.deleteVolume({ VolumeId: volume });
  await cloud.advance("3m");
  expect(await stateOf(cloud, instance)).toBe("stopped");
});

test.for([undefined, "1m"])("an unknown id is refused at once (after: %s)", async (after, { cloud }) => {
  const [volume, instance] = [await cloud.newVolume(), "i-0123456789abcdef0"];
  for (const event of [{ type: "stop-instance" }, { type: "force-detach", volume }]) {
    expect((await refusal(cloud.admin.event({ ...event, instance, after }))).message).toContain(instance);
  }
});
