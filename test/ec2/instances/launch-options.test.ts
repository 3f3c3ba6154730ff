import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { launch } from "./launch.ts";

const idOf = async (launching) => (await launching).Instances[0].InstanceId;

test("credits follow the family, and change only on a burstable type", async ({ cloud }) => {
  const ids = [await cloud.node("t2.micro"), await cloud.node("t3.micro"), await cloud.node("m5.large")];
  const unlimited = async () =>
    (await cloud.ec2.describeInstanceCreditSpecifications({})).InstanceCreditSpecifications.map((it) => it.InstanceId);
  expect(await unlimited()).toEqual([ids[1]]);
  const InstanceCreditSpecifications = ids.map((InstanceId) => ({ InstanceId, CpuCredits: "unlimited" }));
  const answer = await cloud.ec2.modifyInstanceCreditSpecification({ InstanceCreditSpecifications });
  expect(answer.UnsuccessfulInstanceCreditSpecifications).toMatchObject([{ InstanceId: ids[2] }]);
  expect(await unlimited()).toEqual(ids.slice(0, 2).sort());
});

test("options from the launch and from later show in the instance", async ({ cloud }) => {
  const CpuOptions = { CoreCount: 1, ThreadsPerCore: 1 };
  const NetworkInterfaces = [{ DeviceIndex: 0, SecondaryPrivateIpAddressCount: 2 }];
  const PrivateDnsNameOptions = { HostnameType: "resource-name" };
  const InstanceId = await idOf(
    launch(cloud, { InstanceType: "m5.large", CpuOptions, NetworkInterfaces, PrivateDnsNameOptions }),
  );
  await cloud.ec2.monitorInstances({ InstanceIds: [InstanceId] });
  await cloud.ec2.modifyInstanceMetadataOptions({ InstanceId, HttpTokens: "required" });
  expect(await cloud.instance(InstanceId)).toMatchObject({
    CpuOptions,
    PrivateDnsName: `${InstanceId}.ec2.internal`,
    NetworkInterfaces: [{ PrivateIpAddresses: { length: 3 } }],
    Monitoring: { State: "enabled" },
    MetadataOptions: { HttpTokens: "required" },
  });
  const uefi = await refusal(cloud.ec2.getInstanceUefiData({ InstanceId: await cloud.image() }));
  expect(uefi.code).toBe("InvalidInstanceID.Malformed");
});

test("a launch with a missing key ends terminated, and frees the interface it was given", async ({ cloud }) => {
  await cloud.admin.seed({ settings: { kmsKeys: [] } });
  const [{ SubnetId }] = (
    await cloud.ec2.describeSubnets({ Filters: [{ Name: "availability-zone", Values: [cloud.zone] }] })
  ).Subnets;
  const { NetworkInterfaceId } = (await cloud.ec2.createNetworkInterface({ SubnetId })).NetworkInterface;
  const id = await idOf(
    launch(cloud, {
      NetworkInterfaces: [{ DeviceIndex: 0, NetworkInterfaceId }],
      BlockDeviceMappings: [
        { DeviceName: "/dev/sdf", Ebs: { VolumeSize: 1, Encrypted: true, KmsKeyId: "alias/gone" } },
      ],
    }),
  );
  await cloud.settle();
  expect(await cloud.instance(id)).toMatchObject({
    State: { Name: "terminated" },
    StateReason: { Code: "Client.InvalidKMSKey.InvalidState" },
  });
  expect((await cloud.ec2.describeNetworkInterfaces({})).NetworkInterfaces).toMatchObject([
    { NetworkInterfaceId, Status: "available" },
  ]);
});

test("a type launches in just the zones that offer it", async ({ cloud }) => {
  const Filters = [{ Name: "instance-type", Values: ["m5.large"] }];
  const { InstanceTypeOfferings } = await cloud.ec2.describeInstanceTypeOfferings({
    LocationType: "availability-zone",
    Filters,
  });
  for (const { ZoneName } of (await cloud.ec2.describeAvailabilityZones({})).AvailabilityZones) {
    const launched = await launch(cloud, { InstanceType: "m5.large", Placement: { AvailabilityZone: ZoneName } }).then(
      Boolean,
      () => false,
    );
    expect(launched, ZoneName).toBe(InstanceTypeOfferings.some((it) => it.Location === ZoneName));
  }
});
