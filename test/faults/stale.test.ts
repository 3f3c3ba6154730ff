import { expect } from "vitest";
import { actions } from "../../src/ec2/actions.ts";
import { test } from "../support/fixtures.ts";

/** GetInstanceUefiData only ever refuses. */
const reads = [...actions.values()].filter((it) => it.reads && it.name !== "GetInstanceUefiData").map((it) => it.name);
/** Progress comes from the timeline, which a stale read does not rewind. */
const bare = ({ text }) => text.replace(/<(requestId|progress)>.*?<\/\1>/g, "");

/** Adds some of everything, and leaves transitions under way. */
async function grow(cloud) {
  const { ec2, zone } = cloud;
  const TagSpecifications = [{ ResourceType: "instance", Tags: [{ Key: "role", Value: "worker" }] }];
  const launch = { ImageId: await cloud.image(), InstanceType: "p4d.24xlarge", Placement: { AvailabilityZone: zone } };
  const { Instances } = await ec2.runInstances({ ...launch, MinCount: 6, MaxCount: 6, TagSpecifications });
  const [{ InstanceId, SubnetId }] = Instances;
  const VolumeId = await cloud.attachNewVolume(InstanceId);
  const { SnapshotId } = await ec2.createSnapshot({ VolumeId });
  await cloud.settle();
  await ec2.lockSnapshot({ SnapshotId, LockMode: "governance", LockDuration: 1 });
  await ec2.enableFastSnapshotRestores({ SourceSnapshotIds: [SnapshotId], AvailabilityZones: [zone] });
  await ec2.createNetworkInterface({ SubnetId });
  await ec2.createVolume({ AvailabilityZone: zone, SnapshotId });
  await ec2.modifyVolume({ VolumeId, Size: 2 });
  await ec2.createSnapshot({ VolumeId });
  const { Vpc } = await ec2.createVpc({ CidrBlock: "10.0.0.0/16" });
  await ec2.createInternetGateway({});
  await ec2.createKeyPair({ KeyName: InstanceId, KeyType: "ed25519" });
  await ec2.createLaunchTemplate({ LaunchTemplateName: InstanceId, LaunchTemplateData: { InstanceType: "t3.nano" } });
  const { ImageId } = await ec2.createImage({ InstanceId: Instances[1].InstanceId, Name: InstanceId });
  await ec2.runInstances({ ...launch, InstanceType: "t3.nano", MinCount: 1, MaxCount: 1 });
  await cloud.advance("20s");
  return { InstanceId, VolumeId, SnapshotId, ImageId, VpcId: Vpc.VpcId };
}

test("a stale read of every Describe action gives the bytes that it gave back then", async ({ start }) => {
  const cloud = await start({ timing: "aws" });
  const { ec2, admin } = cloud;
  const { InstanceId, VolumeId, SnapshotId, ImageId, VpcId } = await grow(cloud);
  const filter = (name, value) => ({ "Filter.1.Name": name, "Filter.1.Value.1": value });
  const needs = {
    DescribeImageAttribute: { ImageId, Attribute: "description" },
    DescribeInstanceTypeOfferings: filter("instance-type", "m5.large"),
    DescribeLaunchTemplateVersions: { LaunchTemplateName: InstanceId },
    DescribeVpcAttribute: { VpcId, Attribute: "enableDnsHostnames" },
    DescribeInstanceAttribute: { InstanceId, Attribute: "disableApiStop" },
    DescribeInstanceTypes: { "InstanceType.1": "m5.large" },
    DescribeSnapshotAttribute: { SnapshotId, Attribute: "createVolumePermission" },
    DescribeVolumeAttribute: { VolumeId, Attribute: "autoEnableIO" },
  };
  const requests = [
    ...reads.map((Action) => ({ Action, ...needs[Action] })),
    { Action: "DescribeVolumes", ...filter("attachment.instance-id", InstanceId) },
    { Action: "DescribeInstances", ...filter("tag:role", "worker"), MaxResults: "5" },
    { Action: "DescribeVolumes", ...filter("status", "in-use"), MaxResults: "5" },
    { Action: "DescribeTags", MaxResults: "5" },
  ];
  const readAll = async () => {
    const pages = {};
    for (const [i, request] of requests.entries()) {
      for (let page = 0, token = {}; token; page++) {
        const answer = await cloud.post({ ...request, ...token });
        expect(answer.status, answer.text).toBe(200);
        pages[`${i} ${request.Action} ${page}`] = bare(answer);
        const NextToken = /<nextToken>(.+?)</.exec(answer.text)?.[1];
        token = NextToken && { NextToken };
      }
    }
    return pages;
  };
  const then = await readAll();
  expect(Object.keys(then)).toHaveLength(requests.length + 3);
  const { now } = await admin.clock();

  await cloud.advance("1h");
  await ec2.modifyInstanceAttribute({ InstanceId, DisableApiStop: { Value: true } });
  await ec2.modifyVpcAttribute({ VpcId, EnableDnsHostnames: { Value: true } });
  await ec2.createLaunchTemplateVersion({
    LaunchTemplateName: InstanceId,
    LaunchTemplateData: { InstanceType: "t3.small" },
  });
  await ec2.modifyEbsDefaultKmsKeyId({ KmsKeyId: "alias/mine" });
  await ec2.enableEbsEncryptionByDefault({});
  const Filters = [{ Name: "vpc-id", Values: [(await cloud.instance(InstanceId)).VpcId] }];
  const [{ RouteTableId }] = (await ec2.describeRouteTables({ Filters })).RouteTables;
  await ec2.createRoute({ RouteTableId, DestinationCidrBlock: "10.9.0.0/24", InstanceId });
  await ec2.createTags({ Resources: [VpcId, InstanceId], Tags: [{ Key: "role", Value: "master" }] });
  await ec2.unlockSnapshot({ SnapshotId });
  await ec2.modifySnapshotAttribute({
    SnapshotId,
    Attribute: "createVolumePermission",
    OperationType: "add",
    UserIds: ["111122223333"],
  });
  await ec2.modifyVolumeAttribute({ VolumeId, AutoEnableIO: { Value: true } });
  await ec2.detachVolume({ VolumeId });
  await grow(cloud);
  await ec2.deleteVolume({ VolumeId: await cloud.newVolume() });
  await admin.event({ type: "zone-outage", zone: cloud.zone, harm: "impair", after: "10m" });
  await cloud.advance("11m");
  const present = await readAll();
  const unchanged = reads.filter((name, i) => present[`${i} ${name} 0`] === then[`${i} ${name} 0`]);
  const fixed = [
    "DescribeAccountAttributes",
    "DescribeImageAttribute",
    "DescribeInstanceTypeOfferings",
    "DescribeInstanceTypes",
    "DescribeRegions",
  ];
  expect(unchanged.filter((name) => !fixed.includes(name))).toEqual([]);

  const by = `${Date.parse((await admin.clock()).now) - Date.parse(now)}ms`;
  await admin.addFault({ effect: { type: "stale", by } });
  expect(await readAll()).toEqual(then);
  await admin.deleteFaults();
  expect(await readAll()).toEqual(present);
});

test("with a probability, a new answer is followed by an older one", async ({ cloud }) => {
  const volume = await cloud.attachNewVolume(await cloud.node());
  await cloud.advance("1s");
  await cloud.admin.addFault({ when: { probability: 0.5 }, effect: { type: "stale", by: "900ms" } });
  const seen = [];
  for (let i = 0; i < 20; i++) seen.push(await cloud.attachmentState(volume));
  expect(seen.join(" ")).toContain("attached attaching");
});
