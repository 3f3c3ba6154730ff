import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";

const KEY = "arn:aws:kms:us-east-1:123456789012:key/mine";

test("encryption by default covers a region's new volumes and launches, with its default key", async ({ cloud }) => {
  const { ec2 } = cloud;
  await ec2.enableEbsEncryptionByDefault({});
  expect(await ec2.modifyEbsDefaultKmsKeyId({ KmsKeyId: "mine" })).toMatchObject({ KmsKeyId: KEY });
  await cloud.newVolume({ Encrypted: false });
  await ec2.runInstances({ ImageId: await cloud.image(), InstanceType: "m5.large", MinCount: 1, MaxCount: 1 });
  await cloud.settle();
  expect((await ec2.describeVolumes({})).Volumes.map((it) => it.KmsKeyId)).toEqual([KEY, KEY]);

  const west = cloud.client({ region: "us-west-2" });
  expect(await west.createVolume({ AvailabilityZone: "us-west-2a", Size: 1 })).toMatchObject({ Encrypted: false });

  const managed = await ec2.resetEbsDefaultKmsKeyId({});
  expect(managed.KmsKeyId).not.toBe(KEY);
  expect((await cloud.volume(await cloud.newVolume())).KmsKeyId).toBe(managed.KmsKeyId);
  await ec2.disableEbsEncryptionByDefault({});
  expect((await cloud.volume(await cloud.newVolume())).Encrypted).toBe(false);
});

test("a key that does not exist cannot be the default", async ({ cloud }) => {
  await cloud.admin.seed({ settings: { kmsKeys: [] } });
  expect((await refusal(cloud.ec2.modifyEbsDefaultKmsKeyId({ KmsKeyId: KEY }))).code).toBe("InvalidParameterValue");
  expect((await cloud.ec2.getEbsDefaultKmsKeyId({})).KmsKeyId).toBe("alias/aws/ebs");
});
