// Bugs that were reported against other emulators, each with its right result.
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

async function launch(cloud, request = {}, ec2 = cloud.ec2) {
  const { Images } = await ec2.describeImages({ Filters: [{ Name: "name", Values: ["al2023-*-x86_64"] }] });
  const { Instances } = await ec2.runInstances({
    ImageId: Images[0].ImageId,
    InstanceType: "t3.micro",
    MinCount: 1,
    MaxCount: 1,
    ...request,
  });
  await cloud.settle();
  return Instances[0].InstanceId;
}

async function attached(cloud) {
  const node = await cloud.node();
  const VolumeId = await cloud.attachNewVolume(node);
  await cloud.settle();
  return { node, VolumeId };
}

const mappingsOf = async (cloud, id) => (await cloud.instance(id)).BlockDeviceMappings;

test("getmoto/moto#1296: an attached volume cannot be deleted", async ({ cloud }) => {
  const { VolumeId } = await attached(cloud);
  expect((await refusal(cloud.ec2.deleteVolume({ VolumeId }))).code).toBe("VolumeInUse");
});

test("getmoto/moto#2007: a detached volume leaves its instance's mappings", async ({ cloud }) => {
  const { node, VolumeId } = await attached(cloud);
  await cloud.ec2.detachVolume({ VolumeId });
  await cloud.settle();
  expect(await mappingsOf(cloud, node)).toMatchObject([{ DeviceName: "/dev/xvda" }]);
});

test("getmoto/moto#9517: a mapping is attached, not in-use", async ({ cloud }) => {
  expect(await mappingsOf(cloud, await launch(cloud))).toMatchObject([{ Ebs: { Status: "attached" } }]);
});

test("stackshy/cloudemu#658: termination frees a volume, one of two attaches wins, and a detach names its instance", async ({
  cloud,
}) => {
  const { ec2 } = cloud;
  const nodes = [await cloud.node(), await cloud.node()];
  const VolumeId = await cloud.newVolume();
  const tries = await Promise.allSettled(
    nodes.map((InstanceId) => ec2.attachVolume({ VolumeId, InstanceId, Device: "/dev/sdf" })),
  );
  expect(tries.map((it) => it.reason?.Code ?? it.status).sort()).toEqual(["VolumeInUse", "fulfilled"]);

  const [winner, loser] = tries[0].status === "fulfilled" ? nodes : nodes.toReversed();
  expect((await refusal(ec2.detachVolume({ VolumeId, InstanceId: loser }))).code).toBe("InvalidAttachment.NotFound");
  await ec2.terminateInstances({ InstanceIds: [winner] });
  await cloud.settle();
  expect((await cloud.volume(VolumeId)).State).toBe("available");
});

test("localstack/localstack#11522: a volume needs a size or a snapshot", async ({ cloud: { ec2, zone } }) => {
  expect(await refusal(ec2.createVolume({ AvailabilityZone: zone }))).toMatchObject({
    status: 400,
    code: "MissingParameter",
  });
  expect((await ec2.describeVolumes({})).Volumes).toEqual([]);
});

test("mulgadc/spinifex#973: a client token makes one volume", async ({ cloud }) => {
  const first = await cloud.newVolume({ ClientToken: "once" });
  expect(await cloud.newVolume({ ClientToken: "once" })).toBe(first);
  expect((await refusal(cloud.newVolume({ ClientToken: "once", Size: 2 }))).code).toBe("IdempotentParameterMismatch");
  expect((await cloud.ec2.describeVolumes({})).Volumes).toHaveLength(1);
});

test("getmoto/moto#9411: every parameter of a modification takes effect", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({ Size: 20 });
  for (const change of [
    { VolumeType: "gp3", Iops: 4000, Throughput: 250 },
    { VolumeType: "io2", Iops: 5000, MultiAttachEnabled: true },
  ]) {
    await cloud.ec2.modifyVolume({ VolumeId, ...change });
    await cloud.settle();
    expect(await cloud.volume(VolumeId)).toMatchObject(change);
    const { VolumesModifications } = await cloud.ec2.describeVolumesModifications({ VolumeIds: [VolumeId] });
    expect(VolumesModifications).toMatchObject([
      Object.fromEntries(Object.entries(change).map(([name, value]) => [`Target${name}`, value])),
    ]);
  }
});

test("getmoto/moto#9559: the last page of credit specifications has no token", async ({ cloud }) => {
  const answer = await cloud.ec2.describeInstanceCreditSpecifications({ InstanceIds: [await launch(cloud)] });
  expect(answer.InstanceCreditSpecifications).toHaveLength(1);
  expect(answer.NextToken).toBeUndefined();
});

test("ministackorg/ministack#1284: a tag filter leaves untagged volumes out", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({
    TagSpecifications: [{ ResourceType: "volume", Tags: [{ Key: "app", Value: "db" }] }],
  });
  await cloud.newVolume();
  expect((await cloud.ec2.describeVolumes({ Filters: [{ Name: "tag:app", Values: ["db"] }] })).Volumes).toMatchObject([
    { VolumeId },
  ]);
});

test("faiscadev/fakecloud#2338: an unknown id is an error, not an empty list", async ({ cloud }) => {
  expect((await refusal(cloud.volume("vol-0123456789abcdef1"))).code).toBe("InvalidVolume.NotFound");
});

test("floci-io/floci#3598: a dry launch makes nothing and leaves its token unused", async ({ cloud }) => {
  expect(await refusal(launch(cloud, { DryRun: true, ClientToken: "once" }))).toMatchObject({
    status: 412,
    code: "DryRunOperation",
  });
  expect((await cloud.ec2.describeInstances({})).Reservations).toEqual([]);
  const id = await launch(cloud, { ClientToken: "once", InstanceType: "t3.small" });
  expect((await cloud.instance(id)).InstanceType).toBe("t3.small");
});

test("getmoto/moto#3219: a launch's mapping sets its volume's values", async ({ cloud }) => {
  const Ebs = { VolumeSize: 30, VolumeType: "gp3", Encrypted: true, DeleteOnTermination: false };
  const [, mapping] = await mappingsOf(
    cloud,
    await launch(cloud, { BlockDeviceMappings: [{ DeviceName: "/dev/sdb", Ebs }] }),
  );
  expect(await cloud.volume(mapping.Ebs.VolumeId)).toMatchObject({
    Size: 30,
    VolumeType: "gp3",
    Encrypted: true,
    Attachments: [{ Device: "/dev/sdb", DeleteOnTermination: false }],
  });
});

test("getmoto/moto#1258: DeleteOnTermination can be changed", async ({ cloud }) => {
  const InstanceId = await launch(cloud);
  const BlockDeviceMappings = [{ DeviceName: "/dev/xvda", Ebs: { DeleteOnTermination: false } }];
  await cloud.ec2.modifyInstanceAttribute({ InstanceId, BlockDeviceMappings });
  expect(await mappingsOf(cloud, InstanceId)).toMatchObject(BlockDeviceMappings);
});

test("getmoto/moto#4560: a root volume is in its instance's zone, in any region", async ({ cloud }) => {
  const ec2 = cloud.client({ region: "eu-west-1" });
  await launch(cloud, { Placement: { AvailabilityZone: "eu-west-1b" } }, ec2);
  expect((await ec2.describeVolumes({})).Volumes).toMatchObject([{ AvailabilityZone: "eu-west-1b" }]);
});

test("getmoto/moto#4097: a protected instance is not terminated", async ({ cloud }) => {
  const InstanceId = await launch(cloud);
  await cloud.ec2.modifyInstanceAttribute({ InstanceId, DisableApiTermination: { Value: true } });
  expect((await refusal(cloud.ec2.terminateInstances({ InstanceIds: [InstanceId] }))).code).toBe(
    "OperationNotPermitted",
  );
  await cloud.settle();
  expect((await cloud.instance(InstanceId)).State.Name).toBe("running");
});
