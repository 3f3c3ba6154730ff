import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { newSnapshot } from "../snapshots/snapshot.ts";

test("a restored volume is available while it initializes at its rate", async ({ start }) => {
  const cloud = await start({ timing: "aws" });
  const SnapshotId = await newSnapshot(cloud, { Size: 100 });
  const request = { AvailabilityZone: cloud.zone, SnapshotId, VolumeInitializationRate: 100 };
  const { VolumeId } = await cloud.ec2.createVolume(request);
  const status = async () => (await cloud.ec2.describeVolumeStatus({ VolumeIds: [VolumeId] })).VolumeStatuses[0];
  await cloud.advance("512s");
  expect((await cloud.volume(VolumeId)).State).toBe("available");
  expect((await status()).InitializationStatusDetails).toMatchObject({
    Progress: 50,
    EstimatedTimeToCompleteInSeconds: 512,
  });
  await cloud.settle();
  expect((await status()).VolumeStatus.Details).toContainEqual({ Name: "initialization-state", Status: "completed" });
});

test("a copy takes its source's zone, size and key, once per token", async ({ cloud }) => {
  const SourceVolumeId = await cloud.newVolume({ AvailabilityZone: "us-east-1b", Size: 3, Encrypted: true });
  const copy = async () => (await cloud.ec2.copyVolumes({ SourceVolumeId, ClientToken: "once" })).Volumes[0];
  const { VolumeId } = await copy();
  const { KmsKeyId } = await cloud.volume(SourceVolumeId);
  expect(await copy()).toMatchObject({ VolumeId, SourceVolumeId, AvailabilityZone: "us-east-1b", Size: 3, KmsKeyId });
});

test("a volume with a missing key is accepted and vanishes, with its token spent", async ({ cloud }) => {
  await cloud.admin.seed({ settings: { kmsKeys: ["mine"] } });
  for (const KmsKeyId of [undefined, "mine", "arn:aws:kms:us-east-1:123456789012:key/mine"]) {
    expect((await cloud.volume(await cloud.newVolume({ Encrypted: true, KmsKeyId }))).State).toBe("available");
  }
  const request = { Encrypted: true, KmsKeyId: "missing", ClientToken: "spent" };
  expect((await refusal(cloud.volume(await cloud.newVolume(request)))).code).toBe("InvalidVolume.NotFound");
  expect((await refusal(cloud.newVolume(request))).code).toBe("IdempotentParameterMismatch");
});
