import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

const retype = ({ ec2 }, InstanceId, Value) => ec2.modifyInstanceAttribute({ InstanceId, InstanceType: { Value } });

async function stop(cloud, id) {
  await cloud.ec2.stopInstances({ InstanceIds: [id] });
  await cloud.settle();
}

test.for([
  ["disableApiStop", "DisableApiStop", true],
  ["disableApiTermination", "DisableApiTermination", true],
  ["sourceDestCheck", "SourceDestCheck", false],
  ["instanceInitiatedShutdownBehavior", "InstanceInitiatedShutdownBehavior", "terminate"],
  ["instanceType", "InstanceType", "m7i.large"],
])("%s is set by its member or by name", async ([Attribute, member, Value], { cloud }) => {
  for (const request of [{ [member]: { Value } }, { Attribute, Value: String(Value) }]) {
    const InstanceId = await cloud.node("m5.large", { state: "stopped" });
    await cloud.ec2.modifyInstanceAttribute({ InstanceId, ...request });
    expect((await cloud.ec2.describeInstanceAttribute({ InstanceId, Attribute }))[member]).toEqual({ Value });
  }
});

test("user data changes only on a stopped instance", async ({ cloud }) => {
  const InstanceId = await cloud.node();
  const change = () => cloud.ec2.modifyInstanceAttribute({ InstanceId, UserData: { Value: Buffer.from("hi") } });
  expect((await refusal(change())).code).toBe("IncorrectInstanceState");
  await stop(cloud, InstanceId);
  await change();
  expect((await cloud.ec2.describeInstanceAttribute({ InstanceId, Attribute: "userData" })).UserData.Value).toBe(
    btoa("hi"),
  );
});

test.for(["groupSet", "blockDeviceMapping"])("%s is refused without its list", async (Attribute, { cloud }) => {
  const request = { InstanceId: await cloud.node(), Attribute, Value: "x" };
  expect((await refusal(cloud.ec2.modifyInstanceAttribute(request))).code).toBe("MissingParameter");
});

test("a new type must hold the instance's volumes, interfaces and addresses", async ({ cloud }) => {
  const id = await cloud.node("m7i.4xlarge", { state: "stopped", networkInterfaces: 3, volumes: [{ count: 25 }] });
  const { NetworkInterfaceId } = (await cloud.instance(id)).NetworkInterfaces[0];
  await cloud.ec2.assignPrivateIpAddresses({ NetworkInterfaceId, SecondaryPrivateIpAddressCount: 10 });

  expect((await refusal(retype(cloud, id, "m5.4xlarge"))).code).toBe("AttachmentLimitExceeded");
  expect((await refusal(retype(cloud, id, "m4.large"))).message).toContain("Interface count 3");
  expect((await refusal(retype(cloud, id, "m7i.large"))).code).toBe("PrivateIpAddressLimitExceeded");
  expect((await refusal(retype(cloud, id, "m7g.4xlarge"))).message).toContain("arm64");
  expect((await cloud.instance(id)).InstanceType).toBe("m7i.4xlarge");
});

test("a roomier type ends a wait for a slot", async ({ cloud }) => {
  const { id } = await cloud.fullNode("m5.large", { overLimit: "stall" });
  const extra = await cloud.attachNewVolume(id, "/dev/xvdcz");
  await stop(cloud, id);
  expect(await cloud.attachmentState(extra)).toBe("attaching");

  await retype(cloud, id, "m7i.large");
  await cloud.settle();
  expect(await cloud.attachmentState(extra)).toBe("attached");
});

test("leaving Xen ends a clash of sdf and xvdf", async ({ cloud }) => {
  const id = await cloud.node("m4.large", { volumes: [{ device: "/dev/xvdf" }] });
  const twin = await cloud.attachNewVolume(id, "/dev/sdf");
  await stop(cloud, id);
  expect(await cloud.attachmentState(twin)).toBe("attaching");

  await retype(cloud, id, "m5.large");
  await cloud.settle();
  expect(await cloud.attachmentState(twin)).toBe("attached");
});
