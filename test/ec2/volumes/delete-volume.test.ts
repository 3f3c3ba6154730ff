import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

test("a volume deleted while it is creating never becomes available", async ({ cloud }) => {
  const { VolumeId } = await cloud.ec2.createVolume({ AvailabilityZone: cloud.zone, Size: 1 });
  await cloud.advance("50ms");
  await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.advance("75ms");
  expect((await cloud.volume(VolumeId)).State).toBe("deleting");
  await cloud.settle();
  expect((await refusal(cloud.ec2.deleteVolume({ VolumeId }))).code).toBe("InvalidVolume.NotFound");
});

test("a volume cannot be deleted until its detach has ended", async ({ cloud }) => {
  const VolumeId = await cloud.attachNewVolume(await cloud.node());
  await cloud.ec2.detachVolume({ VolumeId });
  expect((await refusal(cloud.ec2.deleteVolume({ VolumeId }))).code).toBe("VolumeInUse");
  await cloud.settle();
  await cloud.ec2.deleteVolume({ VolumeId });
  expect((await cloud.volume(VolumeId)).State).toBe("deleting");
});
