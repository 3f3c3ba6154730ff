import { expect } from "vitest";
import { actions } from "../../src/ec2/actions.ts";
import { inputPaths } from "../../src/protocol/model.ts";
import { refusal, test } from "../support/fixtures.ts";

const all = [...actions.values()];

test.for(all)("$name declares only parameters that AWS has", ({ name, models, ignores }) => {
  const paths = inputPaths(name);
  const exists = (declared) => paths.some((path) => `${path}.`.startsWith(`${declared}.`));
  expect([...models, ...ignores].filter((it) => !exists(it))).toEqual([]);
});

test.for(all.filter((it) => it.filters.length > 0))(
  "every filter of $name runs",
  async ({ name, filters }, { cloud }) => {
    await cloud.node("m5.large", { tags: { a: "1" }, volumes: [{ tags: { a: "1" } }] });
    await cloud.ec2.createLaunchTemplate({
      LaunchTemplateName: "node",
      LaunchTemplateData: { InstanceType: "t3.nano" },
    });
    const needs = name === "DescribeLaunchTemplateVersions" ? { LaunchTemplateName: "node" } : {};
    for (const filter of filters) {
      for (const values of [["absent"], ["absent", "missing"], ["absent*"]]) {
        const params = Object.fromEntries(values.map((value, i) => [`Filter.1.Value.${i + 1}`, value]));
        const { status, text } = await cloud.post({
          Action: name,
          "Filter.1.Name": filter.replace(/:$/, ":a"),
          ...needs,
          ...params,
        });
        expect([status, text.includes("<item>")], `${filter} ${values}`).toEqual([200, false]);
      }
    }
  },
);

const DRY = "DryRunOperation";
const volume = ["InvalidParameterValue", "InvalidVolume.NotFound"];
const instance = ["InvalidInstanceID.Malformed", "InvalidInstanceID.NotFound"];
const image = ["InvalidAMIID.Malformed", "InvalidAMIID.NotFound"];

test.for([
  ["DescribeVolumes", "VolumeId.1=vol", [...volume, DRY, DRY]],
  ["DeleteVolume", "VolumeId=vol", [...volume, ...volume]],
  ["AttachVolume", "Device=sdf&InstanceId=i-12345678&VolumeId=vol", [...volume, volume[0], DRY]],
  ["DetachVolume", "VolumeId=vol", [...volume, volume[0], DRY]],
  ["DescribeInstances", "InstanceId.1=i", [...instance, DRY, DRY]],
  ...["Start", "Stop", "Reboot", "Terminate"].map((verb) => [
    `${verb}Instances`,
    "InstanceId.1=i",
    [...instance, instance[0], DRY],
  ]),
  ["RunInstances", "MinCount=1&MaxCount=1&ImageId=ami", [...image, ...image]],
  ["DescribeImages", "ImageId.1=ami", [...image, DRY, DRY]],
  ["DescribeSubnets", "SubnetId.1=subnet", ["InvalidSubnetID.NotFound", "InvalidSubnetID.NotFound", DRY, DRY]],
  ["CreateTags", "Tag.1.Key=a&ResourceId.1=vol", ["InvalidID", volume[1], "InvalidID", DRY]],
  ["DeleteTags", "ResourceId.1=i", ["InvalidID", instance[1], "InvalidID", DRY]],
])(
  "%s tells a malformed id from an unknown one, for real and in a dry run",
  async ([name, params, expected], { cloud }) => {
    const codes = [];
    for (const dryRun of [false, true]) {
      for (const digits of ["xyz", "0123456789abcdef0"]) {
        codes.push((await cloud.post(`Action=${name}&Version=2016-11-15&DryRun=${dryRun}&${params}-${digits}`)).code);
      }
    }
    expect(codes).toEqual(expected);
  },
);

test("a dry run that would succeed changes nothing", async ({ cloud }) => {
  const [InstanceId, VolumeId, ImageId] = [await cloud.node(), await cloud.newVolume(), await cloud.image()];
  const state = async () => [
    (await cloud.ec2.describeInstances({})).Reservations,
    (await cloud.ec2.describeVolumes({})).Volumes,
  ];
  const before = await state();
  for (const [call, request] of Object.entries({
    createVolume: { AvailabilityZone: cloud.zone, Size: 1, ClientToken: "x".repeat(65) },
    attachVolume: { InstanceId, VolumeId, Device: "/dev/sdf" },
    deleteVolume: { VolumeId },
    runInstances: { ImageId, MinCount: 1, MaxCount: 1 },
    terminateInstances: { InstanceIds: [InstanceId] },
    createTags: { Resources: [VolumeId], Tags: [{ Key: "a" }] },
  })) {
    expect(await refusal(cloud.ec2[call]({ ...request, DryRun: true })), call).toMatchObject({
      status: 412,
      code: DRY,
    });
  }
  expect(await state()).toEqual(before);
});
