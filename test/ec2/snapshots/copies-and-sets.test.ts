import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { newSnapshot } from "./snapshot.ts";

const idsOf = async (ec2, request) => (await ec2.describeSnapshots(request)).Snapshots.map((it) => it.SnapshotId);

test("twenty copies can be under way into each region", async ({ cloud }) => {
  await cloud.admin.seed({ settings: { quotas: "aws" } });
  const request = { SourceRegion: "us-east-1", SourceSnapshotId: await newSnapshot(cloud) };
  for (let i = 0; i < 20; i++) await cloud.ec2.copySnapshot(request);
  expect((await refusal(cloud.ec2.copySnapshot(request))).code).toBe("ResourceLimitExceeded");
  await cloud.client({ region: "us-west-2" }).copySnapshot(request);
  await cloud.settle();
  await cloud.ec2.copySnapshot(request);
  const ofSize = (size) => idsOf(cloud.ec2, { Filters: [{ Name: "volume-size", Values: [size] }] });
  expect([(await ofSize("0")).length, (await ofSize("1")).length]).toEqual([1, 21]);
});

test("a shared snapshot is listed as restorable by its grantee, who cannot see it", async ({ cloud }) => {
  const [SnapshotId, account] = [await newSnapshot(cloud), "111111111111"];
  await cloud.ec2.modifySnapshotAttribute({ SnapshotId, CreateVolumePermission: { Add: [{ UserId: account }] } });
  const restorableBy = (id) => idsOf(cloud.ec2, { OwnerIds: ["self"], RestorableByUserIds: [id] });
  expect([await restorableBy(account), await restorableBy("222222222222")]).toEqual([[SnapshotId], []]);
  expect(await idsOf(cloud.client({ account }), {})).toEqual([]);
});

test("CreateSnapshots leaves out what is excluded, and its own tags win over the volume's", async ({ cloud }) => {
  const InstanceId = await cloud.node();
  const entry = { count: 2, zone: cloud.zone, tags: { a: "volume", b: "volume" }, attach: { instance: InstanceId } };
  const { volumes } = await cloud.admin.seed({ volumes: [entry] });
  const { Snapshots } = await cloud.ec2.createSnapshots({
    InstanceSpecification: { InstanceId, ExcludeBootVolume: true, ExcludeDataVolumeIds: [volumes[0]] },
    CopyTagsFromSource: "volume",
    TagSpecifications: [{ ResourceType: "snapshot", Tags: [{ Key: "a", Value: "asked" }] }],
  });
  expect(Snapshots.map((it) => [it.VolumeId, ...it.Tags.map((tag) => tag.Value)])).toEqual([
    [volumes[1], "asked", "volume"],
  ]);

  const whole = cloud.ec2.createSnapshots({ InstanceSpecification: { InstanceId } });
  expect((await refusal(whole)).code).toBe("SnapshotCreationPerVolumeRateExceeded");
  expect(await idsOf(cloud.ec2, {})).toEqual([Snapshots[0].SnapshotId]);
});
