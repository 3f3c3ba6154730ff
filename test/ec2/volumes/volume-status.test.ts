import { expect, onTestFinished, test } from "vitest";
import { Cloud } from "../../../src/cloud/cloud.ts";
import { createVolume, describeVolumeStatus, enableVolumeIO } from "../../../src/ec2/volumes/index.ts";
import { openStore } from "../../../src/store/open-store.ts";

// No request impairs a volume, so this one works on the model.
test("an impaired volume asks for its I/O to be enabled, once", () => {
  const cloud = new Cloud(openStore(), "123456789012");
  onTestFinished(() => cloud.store.close());
  cloud.inRegion("us-east-1", () => {
    const { VolumeId } = createVolume.run({ AvailabilityZone: "us-east-1a", Size: 1 }, cloud);
    const Filters = [{ Name: "volume-status.status", Values: ["impaired"] }];
    const impaired = () => describeVolumeStatus.run({ Filters }, cloud).VolumeStatuses;
    cloud.volumes.impair(cloud.volumes.get(VolumeId));
    expect(impaired()).toMatchObject([{ VolumeId, Actions: [{ Code: "enable-volume-io" }] }]);
    enableVolumeIO.run({ VolumeId }, cloud);
    expect(impaired()).toEqual([]);
    expect(() => enableVolumeIO.run({ VolumeId }, cloud)).toThrow("already has IO enabled");
  });
});
