import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

const stateOf = async (cloud, id) =>
  (await cloud.ec2.describeVolumesModifications({ VolumeIds: [id] })).VolumesModifications[0].ModificationState;

test("a modification stalled in optimizing shows its new values and blocks the next", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({ VolumeType: "gp3", Size: 10, Iops: 4000, Throughput: 200 });
  await cloud.admin.addFault({ match: { action: "ModifyVolume" }, effect: { type: "stall", state: "optimizing" } });
  await cloud.ec2.modifyVolume({ VolumeId, Size: 20 });
  expect((await cloud.volume(VolumeId)).Size).toBe(10);
  await cloud.advance("1h");
  await cloud.admin.wait({ resource: VolumeId, state: "optimizing" });
  expect(await cloud.volume(VolumeId)).toMatchObject({ Size: 20, Iops: 4000, Throughput: 200 });
  expect((await refusal(cloud.ec2.modifyVolume({ VolumeId, Size: 30 }))).message).toContain("OPTIMIZING");
});

test("a failed modification changes nothing, and goes with its volume", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume();
  await cloud.admin.addFault({ match: { action: "ModifyVolume" }, effect: { type: "fail" } });
  await cloud.ec2.modifyVolume({ VolumeId, Size: 2 });
  await cloud.settle();
  expect([await stateOf(cloud, VolumeId), (await cloud.volume(VolumeId)).Size]).toEqual(["failed", 1]);
  await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.settle();
  expect((await cloud.ec2.describeVolumesModifications({})).VolumesModifications).toEqual([]);
});

test("the fifth modification waits until the first is a day old, and the sixth for the second", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume();
  const modify = () => cloud.ec2.modifyVolume({ VolumeId, Size: 1 });
  for (let i = 0; i < 4; i++) {
    await modify();
    await cloud.advance("1h");
  }
  expect((await refusal(modify())).message).toContain("2026-01-02T00:00:00.100Z");
  await cloud.advance("20h");
  await modify();
  await cloud.settle();
  expect((await refusal(modify())).message).toContain("2026-01-02T01:00:00.100Z");
});
