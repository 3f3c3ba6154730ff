import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

const described = async ({ ec2 }, id) =>
  (await ec2.describeNetworkInterfaces({ NetworkInterfaceIds: [id] })).NetworkInterfaces[0];

async function create(cloud, node, request = {}) {
  const { SubnetId } = await cloud.instance(node);
  return (await cloud.ec2.createNetworkInterface({ SubnetId, ...request })).NetworkInterface.NetworkInterfaceId;
}

const attach = ({ ec2 }, NetworkInterfaceId, InstanceId, DeviceIndex = 1) =>
  ec2.attachNetworkInterface({ NetworkInterfaceId, InstanceId, DeviceIndex });

const codeOf = async (call) => (await refusal(call)).code;

test("an interface is created, attached, detached and deleted", async ({ cloud }) => {
  const node = await cloud.node();
  const id = await create(cloud, node);
  const { AttachmentId } = await attach(cloud, id, node);
  expect((await described(cloud, id)).Attachment).toMatchObject({ Status: "attaching", InstanceId: node });
  await cloud.settle();
  expect(await described(cloud, id)).toMatchObject({ Status: "in-use", Attachment: { Status: "attached" } });
  expect(await codeOf(cloud.ec2.deleteNetworkInterface({ NetworkInterfaceId: id }))).toBe("InvalidParameterValue");

  await cloud.ec2.detachNetworkInterface({ AttachmentId });
  await cloud.settle();
  expect((await described(cloud, id)).Status).toBe("available");
  await cloud.ec2.deleteNetworkInterface({ NetworkInterfaceId: id });
  expect(await codeOf(described(cloud, id))).toBe("InvalidNetworkInterfaceID.NotFound");
});

test("an attachment needs a free interface, a free index, room and one zone", async ({ cloud }) => {
  const node = await cloud.node("m5.large", { networkInterfaces: 3 });
  const id = await create(cloud, node);
  const elsewhere = await cloud.node("m5.large", { zone: "us-east-1b" });
  const primary = (await cloud.instance(node)).NetworkInterfaces[0];

  expect(await codeOf(attach(cloud, primary.NetworkInterfaceId, node, 3))).toBe("InvalidNetworkInterface.InUse");
  expect(await codeOf(attach(cloud, id, node, 2))).toBe("InvalidParameterValue");
  expect(await codeOf(attach(cloud, id, node, 3))).toBe("AttachmentLimitExceeded");
  expect(await codeOf(attach(cloud, id, elsewhere))).toBe("InvalidParameterCombination");
  const { AttachmentId } = primary.Attachment;
  expect(await codeOf(cloud.ec2.detachNetworkInterface({ AttachmentId }))).toBe("OperationNotPermitted");
});

test("interfaces and volumes wait for a shared slot in one queue", async ({ cloud }) => {
  const node = await cloud.fullNode("m5.large", { overLimit: "stall" });
  const id = await create(cloud, node.id);
  await attach(cloud, id, node.id);
  const volume = await cloud.attachNewVolume(node.id, "/dev/xvdcz");
  const afterDetaching = async (VolumeId) => {
    await cloud.ec2.detachVolume({ VolumeId });
    await cloud.settle();
    return [(await described(cloud, id)).Attachment.Status, await cloud.attachmentState(volume)];
  };

  expect((await cloud.settle()).stalled).toHaveLength(2);
  expect(await afterDetaching(node.dataVolumes[0])).toEqual(["attached", "attaching"]);
  expect(await afterDetaching(node.dataVolumes[1])).toEqual(["attached", "attached"]);
});

test("termination deletes only the interfaces marked so", async ({ cloud }) => {
  const node = await cloud.node();
  const [kept, marked] = [await create(cloud, node), await create(cloud, node)];
  await attach(cloud, kept, node);
  const { AttachmentId } = await attach(cloud, marked, node, 2);
  const Attachment = { AttachmentId, DeleteOnTermination: true };
  await cloud.ec2.modifyNetworkInterfaceAttribute({ NetworkInterfaceId: marked, Attachment });

  await cloud.ec2.terminateInstances({ InstanceIds: [node] });
  await cloud.settle();
  expect((await cloud.ec2.describeNetworkInterfaces()).NetworkInterfaces).toMatchObject([
    { NetworkInterfaceId: kept, Status: "available" },
  ]);
});

test("secondary addresses are assigned up to the type's limit, and given back", async ({ cloud }) => {
  const node = await cloud.node("m5.large");
  const { NetworkInterfaceId } = (await cloud.instance(node)).NetworkInterfaces[0];
  const assign = (request) => cloud.ec2.assignPrivateIpAddresses({ NetworkInterfaceId, ...request });
  const [{ PrivateIpAddress }] = (await assign({ SecondaryPrivateIpAddressCount: 9 })).AssignedPrivateIpAddresses;
  expect(await codeOf(assign({ SecondaryPrivateIpAddressCount: 1 }))).toBe("PrivateIpAddressLimitExceeded");

  await cloud.ec2.unassignPrivateIpAddresses({ NetworkInterfaceId, PrivateIpAddresses: [PrivateIpAddress] });
  expect((await described(cloud, NetworkInterfaceId)).PrivateIpAddresses).toHaveLength(9);
  await create(cloud, node, { PrivateIpAddress });
  expect(await codeOf(assign({ PrivateIpAddresses: [PrivateIpAddress] }))).toBe("InvalidIPAddress.InUse");
});

test("a client token gives one interface", async ({ cloud }) => {
  const node = await cloud.node();
  expect(await create(cloud, node, { ClientToken: "a" })).toBe(await create(cloud, node, { ClientToken: "a" }));
  expect(await codeOf(create(cloud, node, { ClientToken: "a", Description: "b" }))).toBe("IdempotentParameterMismatch");
});
