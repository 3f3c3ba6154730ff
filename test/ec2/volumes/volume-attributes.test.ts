import { expect } from "vitest";
import { test } from "../../support/fixtures.ts";

test("a volume that enables its own I/O does not stay impaired", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume();
  await cloud.ec2.modifyVolumeAttribute({ VolumeId, AutoEnableIO: { Value: true } });
  await cloud.admin.event({ type: "impair-volume", volume: VolumeId });
  expect((await cloud.ec2.describeVolumeStatus({})).VolumeStatuses[0].VolumeStatus.Status).toBe("ok");
});
