import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const filters = (record) => Object.entries(record).map(([Name, Values]) => ({ Name, Values }));

test.for([
  [{ "tag:Name": ["web*"] }, [1, 2]],
  [{ "tag:Name": ["web?"] }, [1]],
  [{ "tag:Name": ["*\\*"] }, [10]],
  [{ "tag:Name": ["WEB*", "web_", "%"] }, []],
  [{ "tag:name": ["*"] }, []],
  [{ "tag-key": ["Name"] }, [1, 2, 10]],
  [{ "tag-value": ["web1", "db*"], size: ["10"] }, [10]],
  [{ size: ["1", "20"] }, [1, 20]],
  [{ size: ["1*"] }, [1, 10]],
  [{ encrypted: ["true"] }, [20]],
  [{ "create-time": ["2026-01-01T*"], "snapshot-id": [""] }, [1, 2, 10, 20]],
  [{ "volume-id": ["bad"] }, []],
  [{ "volume-id": [] }, []],
])("the filters %j find the volumes of sizes %j", async ([record, sizes], { cloud }) => {
  const named = (size, Name) => ({ size, tags: { Name } });
  const volumes = [named(1, "web1"), named(2, "web22"), named(10, "db*"), { size: 20, encrypted: true }];
  await cloud.admin.seed({ volumes: volumes.map((it) => ({ ...it, zone: cloud.zone })) });
  const { Volumes } = await cloud.ec2.describeVolumes({ Filters: filters(record) });
  expect(Volumes.map((it) => it.Size).sort((a, b) => a - b)).toEqual(sizes);
});

test("a tag on thousands of volumes pages by 500 at most, and misses none", async ({ cloud }) => {
  const { zone } = cloud;
  const { volumes } = await cloud.admin.seed({ volumes: [{ count: 2001, zone, tags: { a: "1" } }, { zone }] });
  const pages = [];
  let NextToken: string | undefined;
  do {
    const page = await cloud.ec2.describeVolumes({ Filters: filters({ "tag:a": ["1"] }), MaxResults: 1001, NextToken });
    pages.push(page.Volumes.map((it) => it.VolumeId));
    NextToken = page.NextToken;
  } while (NextToken);
  expect(pages.map((page) => page.length)).toEqual([500, 500, 500, 500, 1]);
  expect(pages.flat().sort()).toEqual(volumes.slice(0, -1).sort());
});

test("a token outlives its page's volumes, can be used twice, and fits no other listing", async ({ cloud }) => {
  await cloud.admin.seed({ volumes: [{ count: 10, zone: cloud.zone }] });
  const { Volumes, NextToken } = await cloud.ec2.describeVolumes({ MaxResults: 5 });
  const second = await cloud.ec2.describeVolumes({ MaxResults: 5, NextToken });
  expect([second.Volumes.length, second.NextToken]).toEqual([5, undefined]);
  for (const { VolumeId } of Volumes) await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.settle();
  expect((await cloud.ec2.describeVolumes({ MaxResults: 5, NextToken })).Volumes).toEqual(second.Volumes);
  expect((await refusal(cloud.ec2.describeInstances({ NextToken }))).message).toBe("Unable to parse pagination token");
});

test.for([
  [{ NextToken: "garbage" }, "Unable to parse pagination token"],
  [
    { VolumeIds: ["vol-12345678"], NextToken: "x" },
    "The parameter volumeIdsSet cannot be used with the parameter nextToken",
  ],
  [{ Filters: filters({ constructor: ["x"] }) }, "The filter 'constructor' is invalid"],
])("%j is refused", async ([request, message], { cloud }) => {
  expect((await refusal(cloud.ec2.describeVolumes(request))).message).toBe(message);
});

test("ids and filters combine", async ({ cloud }) => {
  const InstanceIds = [await cloud.node("m5.large"), await cloud.node("m4.large")];
  await cloud.node("m4.large");
  const { Reservations } = await cloud.ec2.describeInstances({
    InstanceIds,
    Filters: filters({ "instance-type": ["m4.*"] }),
  });
  expect(Reservations).toMatchObject([{ Instances: [{ InstanceId: InstanceIds[1] }] }]);
});

test("a filter that carries a parameter is not one that a client can name", async ({ cloud }) => {
  const { ec2 } = cloud;
  await ec2.createLaunchTemplate({ LaunchTemplateName: "nodes", LaunchTemplateData: { InstanceType: "m5.large" } });
  const calls = {
    id: (Filters) => ec2.describeLaunchTemplates({ LaunchTemplateNames: ["nodes"], Filters }),
    RestorableBy: (Filters) => ec2.describeSnapshots({ RestorableByUserIds: ["all"], Filters }),
    Owners: (Filters) => ec2.describeImages({ Owners: ["amazon"], Filters }),
  };
  for (const [Name, call] of Object.entries(calls)) {
    await expect(call([{ Name, Values: ["*"] }])).rejects.toThrow(`The filter '${Name}' is invalid`);
  }
});
