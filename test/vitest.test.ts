import { EC2 } from "@aws-sdk/client-ec2";
import { describe, expect } from "vitest";
import { test } from "../src/vitest.ts";

const zonesOfInstances = async ({ clientConfig }) =>
  (await new EC2(clientConfig).describeInstances({})).Reservations.map(
    ({ Instances }) => Instances[0].Placement.AvailabilityZone,
  );

test.concurrent.for(["1h", "2h", "3h"])(
  "a test has its volumes and its clock to itself: %s",
  async (by, { ec2sim }) => {
    const ec2 = new EC2(ec2sim.clientConfig);
    const before = await ec2sim.admin.clock();
    await ec2.createVolume({ AvailabilityZone: "us-east-1a", Size: 1 });
    await ec2sim.admin.advance(by);

    expect((await ec2.describeVolumes({})).Volumes).toMatchObject([{ State: "available" }]);
    const now = new Date(Date.parse(before.now) + Number.parseInt(by, 10) * 3_600_000).toISOString();
    expect(await ec2sim.admin.clock()).toEqual({ mode: "manual", now });
  },
);

test("the accounts of earlier tests are gone", async ({ ec2sim }) => {
  expect(await ec2sim.admin.accounts()).toEqual({
    accounts: [{ id: ec2sim.clientConfig.credentials.accessKeyId }, { id: "123456789012" }],
  });
});

describe.for([
  ["a name", "attach-stall", "us-west-1b"],
  ["a file", "seeds/attach-stall.yaml", "us-west-1b"],
  ["a document", { region: "eu-west-1", instances: [{ zone: "eu-west-1c" }] }, "eu-west-1c"],
])("a seed given as %s", ([, seed, zone]) => {
  test.override({ seed });

  test("sets the world and the client's region", async ({ ec2sim }) => {
    expect(await zonesOfInstances(ec2sim)).toEqual([zone]);
  });
});
