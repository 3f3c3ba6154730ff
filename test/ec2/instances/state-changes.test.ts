import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { disk, launch } from "./launch.ts";

const REFUSED = "IncorrectInstanceState";

test.for([
  ["pending", ["pending", REFUSED, "pending", "shutting-down"]],
  ["running", ["running", "stopping", "running", "shutting-down"]],
  ["stopping", [REFUSED, "stopping", "IncorrectState", "shutting-down"]],
  ["stopped", ["pending", "stopped", "IncorrectState", "terminated"]],
  ["shutting-down", [REFUSED, REFUSED, "shutting-down", "shutting-down"]],
  ["terminated", [REFUSED, REFUSED, "terminated", "terminated"]],
])("from %s, start, stop, reboot and terminate give %j", async ([state, expected], { cloud }) => {
  const outcomes = [];
  for (const verb of ["start", "stop", "reboot", "terminate"]) {
    const id = await cloud.node("m5.large", { state });
    const stateNow = async () => (await cloud.instance(id)).State.Name;
    outcomes.push(await cloud.ec2[`${verb}Instances`]({ InstanceIds: [id] }).then(stateNow, (error) => error.Code));
  }
  expect(outcomes).toEqual(expected);
});

test("one protected instance keeps the whole batch running", async ({ cloud }) => {
  const { Instances } = await launch(cloud, { DisableApiTermination: true });
  const InstanceIds = [await cloud.node(), Instances[0].InstanceId];
  expect((await refusal(cloud.ec2.terminateInstances({ InstanceIds }))).code).toBe("OperationNotPermitted");
  await cloud.settle();
  expect((await cloud.instance(InstanceIds[0])).State.Name).toBe("running");
});

test("a stop and a start keep volumes and the private address, and change the public one", async ({ cloud }) => {
  const InstanceIds = [(await launch(cloud, { BlockDeviceMappings: [disk("sdf")] })).Instances[0].InstanceId];
  await cloud.advance("1h");
  const { BlockDeviceMappings, PrivateIpAddress, PublicIpAddress } = await cloud.instance(InstanceIds[0]);
  await cloud.ec2.stopInstances({ InstanceIds });
  await cloud.settle();
  expect((await cloud.instance(InstanceIds[0])).PublicIpAddress).toBeUndefined();
  await cloud.ec2.startInstances({ InstanceIds });
  await cloud.settle();
  const started = await cloud.instance(InstanceIds[0]);
  expect(started).toMatchObject({
    BlockDeviceMappings,
    PrivateIpAddress,
    PublicIpAddress: expect.stringMatching(/^198\.1[89]\./),
  });
  expect(started.PublicIpAddress).not.toBe(PublicIpAddress);
});

test("a stopped instance gives up its root, and starts only with another", async ({ cloud }) => {
  const id = await cloud.node("m5.large", { state: "stopped" });
  const [root] = (await cloud.instance(id)).BlockDeviceMappings;
  await cloud.ec2.detachVolume({ VolumeId: root.Ebs.VolumeId });
  await cloud.settle();
  expect((await refusal(cloud.ec2.startInstances({ InstanceIds: [id] }))).message).toContain("attached at root");
  await cloud.attachNewVolume(id, root.DeviceName);
  await cloud.settle();
  await cloud.ec2.startInstances({ InstanceIds: [id] });
  expect((await cloud.instance(id)).State.Name).toBe("pending");
});

test("termination deletes the marked volumes, frees the rest, and is listed for an hour", async ({ cloud }) => {
  const BlockDeviceMappings = [disk("sdg"), disk("sdh", { VolumeSize: 2, DeleteOnTermination: false })];
  const [{ InstanceId }] = (await launch(cloud, { BlockDeviceMappings })).Instances;
  await cloud.attachNewVolume(InstanceId, "sdf", { Size: 3 });
  await cloud.ec2.terminateInstances({ InstanceIds: [InstanceId] });
  await cloud.advance("59m");
  const { Volumes } = await cloud.ec2.describeVolumes({});
  expect(Volumes.map((it) => `${it.Size} ${it.State}`).sort()).toEqual(["2 available", "3 available"]);
  expect(await cloud.instance(InstanceId)).toMatchObject({ State: { Code: 48 }, BlockDeviceMappings: [] });
  await cloud.advance("2m");
  expect((await refusal(cloud.instance(InstanceId))).code).toBe("InvalidInstanceID.NotFound");
});
