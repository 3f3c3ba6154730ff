import { describe, expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { DRY_RUN, refusalTable } from "./refusal-table.ts";

const ONE = { InstanceType: "t3.nano", MinCount: 1, MaxCount: 1 };
const dryLaunch = (more, expected) => ["runInstances", { ...ONE, ImageId: "{image}", DryRun: true, ...more }, expected];

async function instanceThatIs(cloud, state) {
  const id = await cloud.node("t3.nano");
  if (state === "stopped") await cloud.ec2.stopInstances({ InstanceIds: [id] });
  if (state === "terminated") await cloud.ec2.terminateInstances({ InstanceIds: [id] });
  await cloud.settle();
  return id;
}

refusalTable(
  "instances_lifecycle",
  [
    dryLaunch({}, DRY_RUN),
    dryLaunch({ ImageId: "bad" }, 'InvalidAMIID.Malformed: Invalid id: "bad" (expecting "ami-...")'),
    dryLaunch({ ImageId: "" }, "MissingParameter: The request must contain the parameter ImageId"),
    dryLaunch({ MinCount: 2 }, "InvalidParameterValue"),
    dryLaunch({ MinCount: 0 }, "InvalidParameterValue"),
    dryLaunch({ MaxCount: 0 }, "InvalidParameterValue"),
    dryLaunch({ ClientToken: "x".repeat(65) }, "InvalidParameterValue"),
    dryLaunch({ MetadataOptions: { HttpTokens: "bad" } }, "InvalidParameterValue"),
    dryLaunch(
      { SubnetId: "{subnet}", NetworkInterfaces: [{ DeviceIndex: 0, SubnetId: "{subnet}" }] },
      "InvalidParameterCombination",
    ),
    [
      "rebootInstances",
      { InstanceIds: ["{stopped}"] },
      "IncorrectState: Cannot reboot instance {stopped} that is currently in stopped state.",
    ],
    [
      "startInstances",
      { InstanceIds: ["{terminated}"] },
      "IncorrectInstanceState: The instance '{terminated}' is not in a state from which it can be started.",
    ],
    [
      "stopInstances",
      { InstanceIds: ["{terminated}"] },
      "IncorrectInstanceState: This instance '{terminated}' is not in a state from which it can be stopped.",
    ],
  ],
  async (cloud) => ({
    image: await cloud.image(),
    subnet: (await cloud.ec2.describeSubnets({})).Subnets[0].SubnetId,
    stopped: await instanceThatIs(cloud, "stopped"),
    terminated: await instanceThatIs(cloud, "terminated"),
  }),
);

describe("instances_lifecycle and instances_storage_encryption", () => {
  for (const [action, more, before, Name, Code] of [
    ["startInstances", {}, "running", "running", 16],
    ["startInstances", {}, "stopped", "pending", 0],
    ["stopInstances", {}, "running", "stopping", 64],
    ["stopInstances", { Force: true }, "running", "stopping", 64],
    ["stopInstances", { SkipOsShutdown: true }, "running", "stopping", 64],
    ["stopInstances", {}, "stopped", "stopped", 80],
    ["terminateInstances", {}, "running", "shutting-down", 32],
    ["terminateInstances", {}, "stopped", "terminated", 48],
    ["terminateInstances", {}, "terminated", "terminated", 48],
  ] as const) {
    test(`${action} ${JSON.stringify(more)} of a ${before} instance answers ${Name}`, async ({ cloud }) => {
      const answer = await cloud.ec2[action as string]({ InstanceIds: [await instanceThatIs(cloud, before)], ...more });
      expect(answer.StartingInstances ?? answer.StoppingInstances ?? answer.TerminatingInstances).toMatchObject([
        { PreviousState: { Name: before }, CurrentState: { Name, Code } },
      ]);
    });
  }

  test("a terminated instance takes a reboot, and stays terminated", async ({ cloud }) => {
    const id = await instanceThatIs(cloud, "terminated");
    await cloud.ec2.rebootInstances({ InstanceIds: [id] });
    expect((await cloud.instance(id)).State.Name).toBe("terminated");
  });

  test("a launch shows its devices only when replayed, and keeps them through a stop", async ({ cloud }) => {
    const request = {
      ...ONE,
      ImageId: await cloud.image(),
      ClientToken: "once",
      BlockDeviceMappings: [{ DeviceName: "/dev/sdf", Ebs: { VolumeSize: 1, DeleteOnTermination: false } }],
    };
    const launch = async (more = {}) => (await cloud.ec2.runInstances({ ...request, ...more })).Instances[0];
    const { InstanceId, BlockDeviceMappings, MetadataOptions } = await launch();
    expect([BlockDeviceMappings, MetadataOptions.State]).toEqual([[], "pending"]);
    const devices = (Status) =>
      ["/dev/xvda", "/dev/sdf"].map((DeviceName) => ({ DeviceName, Ebs: { Status, EbsCardIndex: 0 } }));
    expect(await launch()).toMatchObject({ InstanceId, BlockDeviceMappings: devices("attaching") });
    const changed = launch({ MetadataOptions: { HttpPutResponseHopLimit: 3 } });
    expect((await refusal(changed)).code).toBe("IdempotentParameterMismatch");

    await cloud.settle();
    const attached = (await cloud.instance(InstanceId)).BlockDeviceMappings;
    expect(attached).toMatchObject(devices("attached"));
    await cloud.advance("1m");
    await cloud.ec2.stopInstances({ InstanceIds: [InstanceId] });
    await cloud.settle();
    expect((await cloud.instance(InstanceId)).BlockDeviceMappings).toEqual(attached);
  });
});

test("instance_credits_terminal: what a terminated instance still shows", async ({ cloud }) => {
  const instance = await cloud.instance(await instanceThatIs(cloud, "terminated"));
  expect(instance).toMatchObject({
    BlockDeviceMappings: [],
    NetworkInterfaces: [],
    SecurityGroups: [],
    ProductCodes: [],
    PrivateDnsName: "",
    PublicDnsName: "",
    Hypervisor: "xen",
    RootDeviceName: "/dev/xvda",
    StateReason: {
      Code: "Client.UserInitiatedShutdown",
      Message: "Client.UserInitiatedShutdown: User initiated shutdown",
    },
    StateTransitionReason: "User initiated (2026-01-01 00:00:00 GMT)",
    CpuOptions: { CoreCount: 1, ThreadsPerCore: 2 },
    MetadataOptions: { State: "pending" },
    Placement: { AvailabilityZoneId: "use1-az6", GroupName: "", Tenancy: "default" },
    Operator: { Managed: false, HiddenByDefault: false },
  });
  for (const gone of ["VpcId", "SubnetId", "PrivateIpAddress", "SourceDestCheck", "PrivateDnsNameOptions"])
    expect(instance[gone], gone).toBeUndefined();
});

const UNKNOWN_TYPE = "InvalidInstanceType: The following supplied instance types do not exist: [no.such]";

refusalTable("instance_type_inputs", [
  ["describeInstanceTypes", { InstanceTypes: ["no.such"] }, UNKNOWN_TYPE],
  ["describeInstanceTypes", { InstanceTypes: ["t3.nano", "no.such"] }, UNKNOWN_TYPE],
  ["describeInstanceTypes", { InstanceTypes: ["no.such"], DryRun: true }, DRY_RUN],
]);
