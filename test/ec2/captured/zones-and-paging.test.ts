import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

for (const [region, longName, country, zones] of [
  [
    "us-east-1",
    "US East (N. Virginia)",
    "United States of America",
    "a use1-az6,b use1-az1,c use1-az2,d use1-az4,e use1-az3,f use1-az5",
  ],
  ["af-south-1", "Africa (Cape Town)", "South Africa", "a afs1-az1,b afs1-az2,c afs1-az3"],
  ["ap-east-1", "Asia Pacific (Hong Kong)", "Hong Kong", "a ape1-az1,b ape1-az2,c ape1-az3"],
  ["ap-northeast-1", "Asia Pacific (Tokyo)", "Japan", "a apne1-az4,c apne1-az1,d apne1-az2"],
]) {
  test(`availability_zones and its supplement: the zones of ${region}`, async ({ cloud }) => {
    const { AvailabilityZones } = await cloud.client({ region }).describeAvailabilityZones({});
    expect(AvailabilityZones.map((it) => `${it.ZoneName.slice(region.length)} ${it.ZoneId}`).join()).toBe(zones);
    expect(AvailabilityZones[0]).toMatchObject({
      State: "available",
      OptInStatus: "opt-in-not-required",
      ZoneType: "availability-zone",
      GroupName: `${region}-zg-1`,
      GroupLongName: `${longName} 1`,
      NetworkBorderGroup: region,
      Messages: [],
      Geography: [{ Name: country }],
    });
  });
}

test("pagination: a token works with another page size, and not in another region", async ({ cloud }) => {
  const { NextToken } = await cloud.ec2.describeSubnets({ MaxResults: 5 });
  for (const MaxResults of [5, 6]) {
    const page = await cloud.ec2.describeSubnets({ MaxResults, NextToken });
    expect([page.Subnets.length, page.NextToken]).toEqual([1, undefined]);
  }
  expect(await refusal(cloud.client({ region: "us-west-2" }).describeSubnets({ NextToken }))).toMatchObject({
    code: "InvalidParameterValue",
    message: `Value ( ${NextToken} ) for parameter NextToken is invalid. The token is invalid.`,
  });
});
