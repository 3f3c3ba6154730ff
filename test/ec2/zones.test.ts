import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test("a region lists its own zones", async ({ cloud }) => {
  const ec2 = cloud.client({ region: "us-east-2" });
  const { AvailabilityZones } = await ec2.describeAvailabilityZones({});
  expect(AvailabilityZones.map((it) => it.ZoneName)).toEqual(["us-east-2a", "us-east-2b", "us-east-2c"]);
  expect((await ec2.describeAvailabilityZones({ ZoneIds: ["use2-az2"] })).AvailabilityZones).toMatchObject([
    { ZoneId: "use2-az2" },
  ]);
  expect((await refusal(ec2.describeAvailabilityZones({ ZoneNames: ["us-east-1a"] }))).code).toBe(
    "InvalidParameterValue",
  );
});

test("regions are listed by name and by filter", async ({ cloud }) => {
  const Filters = [{ Name: "opt-in-status", Values: ["opted-in"] }];
  const { Regions } = await cloud.ec2.describeRegions({ RegionNames: ["af-south-1", "eu-west-1"], Filters });
  expect(Regions).toMatchObject([{ Endpoint: "ec2.af-south-1.amazonaws.com" }]);
});

test("regions share no resource, image, tag or client token", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({ ClientToken: "token" });
  await cloud.node("m5.large", { tags: { a: "1" } });
  const west = cloud.client({ region: "us-west-2" });
  expect((await west.describeVolumes({})).Volumes).toEqual([]);
  expect((await west.describeInstances({})).Reservations).toEqual([]);
  expect((await west.describeTags({})).Tags).toEqual([]);
  expect((await refusal(west.deleteVolume({ VolumeId }))).code).toBe("InvalidVolume.NotFound");
  expect((await refusal(west.describeImages({ ImageIds: [await cloud.image()] }))).code).toBe("InvalidAMIID.NotFound");
  const created = await west.createVolume({ AvailabilityZone: "us-west-2a", Size: 1, ClientToken: "token" });
  expect(created.VolumeId).not.toBe(VolumeId);
});
