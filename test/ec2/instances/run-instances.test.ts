import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { disk, launch } from "./launch.ts";

test("a launch makes its mapped volumes, with their tags", async ({ cloud }) => {
  const Tags = [{ Key: "team", Value: "storage" }];
  const { Instances } = await launch(cloud, {
    BlockDeviceMappings: [
      disk("/dev/sdf", { Encrypted: true }),
      disk("/dev/xvda", { VolumeSize: 20 }),
      { DeviceName: "/dev/sdg", NoDevice: "" },
      { DeviceName: "/dev/sdh", VirtualName: "ephemeral0" },
    ],
    TagSpecifications: [{ ResourceType: "volume", Tags }],
  });
  await cloud.settle();
  const { BlockDeviceMappings } = await cloud.instance(Instances[0].InstanceId);
  expect(await Promise.all(BlockDeviceMappings.map((it) => cloud.volume(it.Ebs.VolumeId)))).toMatchObject([
    { Size: 20, VolumeType: "gp3", Tags, Attachments: [{ Device: "/dev/xvda", State: "attached" }] },
    { Size: 1, VolumeType: "gp2", Tags, Encrypted: true, Attachments: [{ Device: "/dev/sdf", State: "attached" }] },
  ]);
});

test("a launch into a subnet takes its zone and its addresses", async ({ cloud }) => {
  const Filters = [{ Name: "availability-zone", Values: ["us-east-1b"] }];
  const subnet = async () => (await cloud.ec2.describeSubnets({ Filters })).Subnets[0];
  const { Instances } = await launch(cloud, { SubnetId: (await subnet()).SubnetId, MaxCount: 3 });
  expect(Instances.map((it) => [it.AmiLaunchIndex, it.Placement.AvailabilityZone])).toEqual(
    [0, 1, 2].map((i) => [i, "us-east-1b"]),
  );
  expect((await subnet()).AvailableIpAddressCount).toBe(4088);
  await cloud.ec2.terminateInstances({ InstanceIds: Instances.map((it) => it.InstanceId) });
  await cloud.settle();
  expect((await subnet()).AvailableIpAddressCount).toBe(4091);
});

const disks = (count) => Array.from({ length: count }, (_, i) => disk(`/dev/xvda${String.fromCharCode(97 + i)}`));
const interfaces = (...indexes) => indexes.map((DeviceIndex) => ({ DeviceIndex }));

test.for([
  ["counts the wrong way round", { MinCount: 2 }, "InvalidParameterValue"],
  ["an unknown type", { InstanceType: "m5.huge" }, "InvalidParameterValue"],
  ["another architecture", { InstanceType: "m6g.large" }, "InvalidParameterValue"],
  ["a zone without the type", { Placement: { AvailabilityZoneId: "use1-az3" } }, "Unsupported"],
  ["an unknown subnet", { SubnetId: "subnet-12345678" }, "InvalidSubnetID.NotFound"],
  ["an unknown group", { SecurityGroups: ["web"] }, "InvalidGroup.NotFound"],
  ["a root below its snapshot", { BlockDeviceMappings: [disk("/dev/xvda")] }, "InvalidBlockDeviceMapping"],
  ["a name twice", { BlockDeviceMappings: [disk("sdf"), disk("/dev/sdf")] }, "InvalidBlockDeviceMapping"],
  [
    "Xen twins",
    { InstanceType: "m4.large", BlockDeviceMappings: [disk("sdf"), disk("xvdf")] },
    "InvalidBlockDeviceMapping",
  ],
  ["no slot left", { BlockDeviceMappings: disks(26), NetworkInterfaces: interfaces(0, 1) }, "AttachmentLimitExceeded"],
  ["too many interfaces", { NetworkInterfaces: interfaces(0, 1, 2, 3) }, "AttachmentLimitExceeded"],
  ["a device index twice", { NetworkInterfaces: interfaces(0, 1, 1) }, "InvalidParameterValue"],
  ["an address outside the subnet", { PrivateIpAddress: "10.0.0.9" }, "InvalidParameterValue"],
  ["bad metadata options", { MetadataOptions: { HttpPutResponseHopLimit: 65 } }, "InvalidParameterValue"],
  ["a long token", { ClientToken: "x".repeat(65) }, "InvalidParameterValue"],
  ["what is not modelled", { KernelId: "aki-12345678" }, "UnsupportedOperation"],
])("a launch with %s is refused and leaves nothing", async ([_, request, code], { cloud }) => {
  expect((await refusal(launch(cloud, request))).code).toBe(code);
  expect((await cloud.ec2.describeInstances({})).Reservations).toEqual([]);
  expect((await cloud.ec2.describeVolumes({})).Volumes).toEqual([]);
});

test("a token holds for as long as any instance of its launch is listed", async ({ cloud }) => {
  const request = { ClientToken: "token", MaxCount: 2 };
  const ids = async () => (await launch(cloud, request)).Instances.map((it) => it.InstanceId);
  const [first, second] = await ids();
  expect(await ids()).toEqual([first, second]);

  await cloud.ec2.terminateInstances({ InstanceIds: [first] });
  await cloud.advance("24h");
  expect(await ids()).toEqual([second]);
  await cloud.ec2.terminateInstances({ InstanceIds: [second] });
  await cloud.advance("2h");
  expect((await refusal(ids())).code).toBe("IdempotentInstanceTerminated");
  await cloud.advance("12h");
  expect(await ids()).toHaveLength(2);
});
