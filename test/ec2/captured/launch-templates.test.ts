import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { DRY_RUN, refusalTable } from "./refusal-table.ts";

const NANO = { InstanceType: "t3.nano" } as const;
const WEB = { LaunchTemplateName: "web" };
const LOST = "lt-00000000000000001";

/** The template `web`, with three versions. */
async function web({ ec2 }) {
  const { LaunchTemplate } = await ec2.createLaunchTemplate({ ...WEB, LaunchTemplateData: NANO, ClientToken: "first" });
  for (const ClientToken of ["second", "third"])
    await ec2.createLaunchTemplateVersion({ ...WEB, LaunchTemplateData: { InstanceType: "t3.micro" }, ClientToken });
  return { id: LaunchTemplate.LaunchTemplateId };
}

const numbers = async (ec2, request = {}) =>
  (await ec2.describeLaunchTemplateVersions({ ...WEB, ...request })).LaunchTemplateVersions.map(
    (it) => it.VersionNumber,
  );

const create = (LaunchTemplateName, LaunchTemplateData, expected, more = {}) => [
  "createLaunchTemplate",
  { LaunchTemplateName, LaunchTemplateData, ...more },
  expected,
];
const versions = (request, expected) => ["describeLaunchTemplateVersions", request, expected];
const remove = (Versions, expected) => ["deleteLaunchTemplateVersions", { ...WEB, Versions }, expected];
const dryLaunch = (LaunchTemplate, expected) => [
  "runInstances",
  { LaunchTemplate, MinCount: 1, MaxCount: 1, DryRun: true },
  expected,
];

const SOME_MISSING = "At least one of the launch templates specified in the request does not exist.";
const NO_TEMPLATE = `InvalidLaunchTemplateId.NotFound: The specified launch template, with template ID ${LOST}, does not exist.`;
const NO_VERSION =
  "InvalidLaunchTemplateId.VersionNotFound: Could not find the specified version 999 for the launch template with ID {id}.";
const IS_DEFAULT =
  "InvalidParameterValue: The default version cannot be deleted. Either specify another version as default or delete the launch template.";

refusalTable(
  "launch_templates",
  [
    create(
      "a",
      NANO,
      "InvalidLaunchTemplateName.MalformedException: A launch template name must be between 3 and 128 characters, and may contain letters, numbers, and the following characters: - ( ) . / _.",
    ),
    create(
      "empty",
      {},
      "MissingParameter: No launch template data was provided. Launch template data is required to create a launch template.",
    ),
    create("empty", {}, DRY_RUN, { DryRun: true }),
    create("web", NANO, "InvalidLaunchTemplateName.AlreadyExistsException: Launch template name already in use."),
    create("web", NANO, "IdempotentParameterMismatch: Client token already used before.", {
      ClientToken: "first",
      VersionDescription: "changed",
    }),
    create(
      "new",
      { ImageId: "nonsense", UserData: "not base64" },
      "InvalidAMIID.Malformed: The image ID 'nonsense' is not valid. The expected format is ami-xxxxxxxx or ami-xxxxxxxxxxxxxxxxx.",
    ),
    [
      "createLaunchTemplateVersion",
      { ...WEB, LaunchTemplateData: NANO, ClientToken: "second" },
      "IdempotentParameterMismatch: Client token already used before",
    ],
    [
      "describeLaunchTemplates",
      { LaunchTemplateIds: ["oops"] },
      "InvalidLaunchTemplateId.Malformed: The following launch template ids are malformed: oops",
    ],
    ["describeLaunchTemplates", { LaunchTemplateIds: [LOST] }, `InvalidLaunchTemplateId.NotFound: ${SOME_MISSING}`],
    [
      "describeLaunchTemplates",
      { LaunchTemplateNames: ["lost"] },
      `InvalidLaunchTemplateName.NotFoundException: ${SOME_MISSING}`,
    ],
    versions({}, "MissingParameter"),
    versions(
      { ...WEB, LaunchTemplateId: "{id}" },
      "InvalidParameterCombination: Either provide launch template ID or launch template name to modify the template.",
    ),
    ...["x", "0"].map((version) =>
      versions(
        { ...WEB, Versions: [version] },
        "InvalidParameterValue: Invalid launch template version: either '$Default', '$Latest', or a numeric version are allowed.",
      ),
    ),
    versions({ ...WEB, Versions: ["999"] }, NO_VERSION),
    versions(
      { ...WEB, Versions: ["1"], MinVersion: "2" },
      "InvalidParameterCombination: Minimum version filter is not applicable when given a list of versions.",
    ),
    [
      "modifyLaunchTemplate",
      { LaunchTemplateId: "{id}" },
      "MissingParameter: A launch template version must be specified to set the new default version for the template with ID {id}.",
    ],
    remove(["2", "999", "x", "0", "1"], "InvalidParameterValue: Invalid value for version: x"),
    dryLaunch({ LaunchTemplateId: LOST }, NO_TEMPLATE),
    dryLaunch({ LaunchTemplateId: "{id}" }, "MissingParameter: The request must contain the parameter ImageId"),
    dryLaunch({ LaunchTemplateId: "{id}", Version: "999" }, NO_VERSION),
  ],
  web,
);

refusalTable(
  "launch_template_edges",
  [
    remove(["1", "3", "999"], IS_DEFAULT),
    remove(["$Latest", "$Default"], IS_DEFAULT),
    remove(["0"], "InvalidParameterValue: Invalid value for version: 0"),
    remove(["-1"], "InvalidParameterValue: Invalid value for version: -1"),
    ["deleteLaunchTemplateVersions", { LaunchTemplateId: LOST, Versions: ["1"] }, NO_TEMPLATE],
    versions(
      { Versions: ["$Default"], Filters: [{ Name: "launch-template-id", Values: ["{id}"] }] },
      "InvalidParameterValue: The filter 'launch-template-id' is invalid",
    ),
    create("web", {}, DRY_RUN, { DryRun: true }),
    create("web", NANO, "IdempotentParameterMismatch: Client token already used before.", { ClientToken: "first" }),
    create("new", { UserData: "not base64" }, "InvalidUserData.Malformed: Invalid BASE64 encoding of user data."),
  ],
  web,
);

test("launch_templates: data is kept unchecked, and a new version replaces whole members", async ({
  cloud: { ec2 },
}) => {
  const data = {
    ImageId: "ami-00000000000000001",
    KeyName: "lost",
    MetadataOptions: { HttpTokens: "required", HttpPutResponseHopLimit: 2 },
    InstanceMarketOptions: { MarketType: "spot" },
  } as const;
  const first = { ...WEB, LaunchTemplateData: data, ClientToken: "first" };
  const { LaunchTemplate } = await ec2.createLaunchTemplate(first);
  expect(LaunchTemplate).toMatchObject({
    DefaultVersionNumber: 1,
    LatestVersionNumber: 1,
    Operator: { Managed: false },
  });
  expect((await ec2.createLaunchTemplate(first)).LaunchTemplate).toEqual(LaunchTemplate);

  const next = async (LaunchTemplateData, more = {}) =>
    (await ec2.createLaunchTemplateVersion({ ...WEB, LaunchTemplateData, ...more })).LaunchTemplateVersion;
  const change = { MetadataOptions: { HttpEndpoint: "enabled" } };
  const second = await next(change, { SourceVersion: "1", ClientToken: "second" });
  expect(second.LaunchTemplateData).toEqual({ ...data, ...change });
  expect(await next(change, { SourceVersion: "1", ClientToken: "second" })).toEqual(second);
  expect((await next(NANO)).LaunchTemplateData).toEqual(NANO);
  expect((await next({}, { SourceVersion: "$Latest" })).LaunchTemplateData).toEqual(NANO);
});

test("launch_templates: versions come newest first, or as often as they are named", async ({ cloud }) => {
  await web(cloud);
  for (const [request, expected] of [
    [{}, [3, 2, 1]],
    [{ MaxResults: 1 }, [3]],
    [{ MinVersion: "2", MaxVersion: "3" }, [3, 2]],
    [{ Versions: ["1", "1", "$Default"] }, [1, 1, 1]],
    [{ LaunchTemplateName: undefined, Versions: ["$Default"] }, [1]],
  ]) {
    expect(await numbers(cloud.ec2, request), JSON.stringify(request)).toEqual(expected);
  }
});

test("launch_templates: the default moves once for a token, and to $Latest", async ({ cloud }) => {
  await web(cloud);
  const modify = (DefaultVersion, ClientToken) =>
    cloud.ec2.modifyLaunchTemplate({ ...WEB, DefaultVersion, ClientToken });
  expect((await modify("2", "once")).LaunchTemplate).toMatchObject({
    DefaultVersionNumber: 2,
    CreateTime: new Date(0),
  });
  expect(await refusal(modify("3", "once"))).toMatchObject({
    code: "IdempotentParameterMismatch",
    message: "The specified client token has already been used before.",
  });
  expect((await modify("$Latest", "again")).LaunchTemplate.DefaultVersionNumber).toBe(3);
});

test("launch_template_edges: an unknown instance type is stored with a warning", async ({ cloud }) => {
  const { Warning } = await cloud.ec2.createLaunchTemplate({
    ...WEB,
    LaunchTemplateData: { InstanceType: "no" as never },
  });
  expect(Warning.Errors).toEqual([
    { Code: "InvalidInstanceType", Message: "The following supplied instance types do not exist: [no]" },
  ]);
});

test("launch_template_deletion: a deleted version's number is never used again", async ({ cloud }) => {
  const { ec2 } = cloud;
  const { id } = await web(cloud);
  expect(await ec2.deleteLaunchTemplateVersions({ ...WEB, Versions: ["3", "999"] })).toMatchObject({
    SuccessfullyDeletedLaunchTemplateVersions: [{ ...WEB, LaunchTemplateId: id, VersionNumber: 3 }],
    UnsuccessfullyDeletedLaunchTemplateVersions: [
      {
        VersionNumber: 999,
        ResponseError: {
          Code: "launchTemplateVersionDoesNotExist",
          Message: "The launch template version does not exist.",
        },
      },
    ],
  });
  expect(await numbers(ec2, { Versions: ["$Latest"] })).toEqual([2]);
  await ec2.createLaunchTemplateVersion({ ...WEB, LaunchTemplateData: NANO });
  expect(await numbers(ec2)).toEqual([4, 2, 1]);
  await ec2.deleteLaunchTemplateVersions({ ...WEB, Versions: ["$Latest"] });
  expect((await ec2.deleteLaunchTemplate(WEB)).LaunchTemplate.LatestVersionNumber).toBe(2);
});

test("launch_template_instance: a launch merges its tags and metadata options with the template's", async ({
  cloud,
}) => {
  const tagged = (tags) => [
    { ResourceType: "instance" as const, Tags: Object.entries<string>(tags).map(([Key, Value]) => ({ Key, Value })) },
  ];
  const MetadataOptions = {
    HttpTokens: "required",
    InstanceMetadataTags: "enabled",
    HttpPutResponseHopLimit: 2,
  } as const;
  const { LaunchTemplate } = await cloud.ec2.createLaunchTemplate({
    ...WEB,
    LaunchTemplateData: {
      ...NANO,
      ImageId: await cloud.image(),
      MetadataOptions,
      TagSpecifications: tagged({ kept: "template", both: "template" }),
    },
  });
  const { LaunchTemplateId } = LaunchTemplate;
  const launch = { LaunchTemplate: { LaunchTemplateId }, MinCount: 1, MaxCount: 1 };
  expect((await refusal(cloud.ec2.runInstances({ ...launch, DryRun: true }))).code).toBe("DryRunOperation");

  const { Instances } = await cloud.ec2.runInstances({
    ...launch,
    MetadataOptions: { HttpEndpoint: "enabled" },
    TagSpecifications: tagged({ both: "launch", added: "launch" }),
  });
  expect(Instances).toMatchObject([{ ...NANO, MetadataOptions: { ...MetadataOptions, State: "pending" } }]);
  const { Tags } = await cloud.ec2.describeTags({
    Filters: [{ Name: "resource-id", Values: [Instances[0].InstanceId] }],
  });
  for (const tags of [Instances[0].Tags, Tags]) {
    expect(Object.fromEntries(tags.map(({ Key, Value }) => [Key, Value]))).toEqual({
      "aws:ec2launchtemplate:id": LaunchTemplateId,
      "aws:ec2launchtemplate:version": "1",
      kept: "template",
      both: "launch",
      added: "launch",
    });
  }
});
