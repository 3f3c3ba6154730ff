import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

const web = { LaunchTemplateName: "web" };
const one = { MinCount: 1, MaxCount: 1 };
const tags = (pairs) => [{ ResourceType: "instance", Tags: pairs.map(([Key, Value]) => ({ Key, Value })) }];

test("versions inherit, keep their numbers, and the default cannot be deleted", async ({ cloud: { ec2 } }) => {
  await ec2.createLaunchTemplate({ ...web, LaunchTemplateData: { InstanceType: "t3.micro", KeyName: "a" } });
  const next = { ...web, SourceVersion: "1", LaunchTemplateData: { KeyName: "b" } };
  await ec2.createLaunchTemplateVersion({ ...next, ClientToken: "once" });
  const { LaunchTemplateVersion: second } = await ec2.createLaunchTemplateVersion({ ...next, ClientToken: "once" });
  expect(second).toMatchObject({ VersionNumber: 2, LaunchTemplateData: { InstanceType: "t3.micro", KeyName: "b" } });

  const withDefault = await refusal(ec2.deleteLaunchTemplateVersions({ ...web, Versions: ["1", "2"] }));
  expect(withDefault.code).toBe("InvalidParameterValue");
  const deletion = await ec2.deleteLaunchTemplateVersions({ ...web, Versions: ["2", "9"] });
  expect(deletion.UnsuccessfullyDeletedLaunchTemplateVersions.map((it) => it.VersionNumber)).toEqual([9]);
  await ec2.createLaunchTemplateVersion(next);
  const numbers = async (request) =>
    (await ec2.describeLaunchTemplateVersions(request)).LaunchTemplateVersions.map((it) => it.VersionNumber);
  expect([await numbers(web), await numbers({ Versions: ["$Default"] })]).toEqual([[3, 1], [1]]);
  await ec2.modifyLaunchTemplate({ ...web, DefaultVersion: "$Latest" });
  expect(await numbers({ ...web, Versions: ["$Default"] })).toEqual([3]);

  expect((await refusal(ec2.createLaunchTemplate({ ...web, LaunchTemplateData: { KeyName: "a" } }))).code).toMatch(
    /AlreadyExists/,
  );
  const { LaunchTemplateId } = (await ec2.deleteLaunchTemplate(web)).LaunchTemplate;
  const gone = await refusal(ec2.describeLaunchTemplates({ LaunchTemplateIds: [LaunchTemplateId] }));
  expect(gone.code).toBe("InvalidLaunchTemplateId.NotFound");
});

test("a launch lays its own parameters over the template's, and is tagged with it", async ({ cloud }) => {
  const disk = (DeviceName, VolumeSize) => ({ DeviceName, Ebs: { VolumeSize } });
  const { LaunchTemplate } = await cloud.ec2.createLaunchTemplate({
    ...web,
    LaunchTemplateData: {
      ImageId: await cloud.image(),
      InstanceType: "t3.micro",
      MetadataOptions: { HttpTokens: "required" },
      BlockDeviceMappings: [disk("/dev/sdf", 1), disk("/dev/sdg", 2)],
      TagSpecifications: tags([
        ["a", "template"],
        ["b", "template"],
      ]),
    },
  });
  const { Instances } = await cloud.ec2.runInstances({
    ...one,
    LaunchTemplate: web,
    InstanceType: "m5.large",
    MetadataOptions: { HttpPutResponseHopLimit: 2 },
    BlockDeviceMappings: [disk("/dev/sdg", 3)],
    TagSpecifications: tags([["b", "own"]]),
  });
  expect(Instances[0]).toMatchObject({
    InstanceType: "m5.large",
    MetadataOptions: { HttpTokens: "required", HttpPutResponseHopLimit: 2 },
  });
  expect(Object.fromEntries(Instances[0].Tags.map((it) => [it.Key, it.Value]))).toEqual({
    a: "template",
    b: "own",
    "aws:ec2launchtemplate:id": LaunchTemplate.LaunchTemplateId,
    "aws:ec2launchtemplate:version": "1",
  });
  expect((await cloud.ec2.describeVolumes({})).Volumes.map((it) => it.Size).sort()).toEqual([1, 3, 8]);
});

test("data that no launch models is echoed, and refused at launch", async ({ cloud: { ec2 } }) => {
  const data = { InstanceMarketOptions: { MarketType: "spot", SpotOptions: { ValidUntil: new Date(1e12) } } };
  await ec2.createLaunchTemplate({ ...web, LaunchTemplateData: data });
  expect((await ec2.describeLaunchTemplateVersions(web)).LaunchTemplateVersions[0].LaunchTemplateData).toEqual(data);
  expect((await refusal(ec2.runInstances({ ...one, LaunchTemplate: web }))).message).toMatch(/InstanceMarketOptions/);
});
