import { EC2 } from "@aws-sdk/client-ec2";
import { test } from "ec2sim/vitest";
import { expect } from "vitest";

test.override({ seed: { instances: [{ id: "i-0123456789abcdef0", zone: "us-east-1a" }] } });

test("an attachment stays attaching until the fault goes", async ({ ec2sim: { clientConfig, admin } }) => {
  const ec2 = new EC2(clientConfig);
  const { VolumeId = "" } = await ec2.createVolume({ AvailabilityZone: "us-east-1a", Size: 1 });
  const state = async () =>
    (await ec2.describeVolumes({ VolumeIds: [VolumeId] })).Volumes?.[0]?.Attachments?.[0]?.State;
  await admin.settle();

  await admin.addFault({ match: { action: "AttachVolume" }, effect: { type: "stall" } });
  await ec2.attachVolume({ VolumeId, InstanceId: "i-0123456789abcdef0", Device: "/dev/sdf" });
  await admin.advance("1h");
  expect(await state()).toBe("attaching");

  await admin.deleteFaults();
  await admin.settle();
  expect(await state()).toBe("attached");
});
