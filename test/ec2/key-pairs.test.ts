import { createPublicKey, sign, verify } from "node:crypto";
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test("a generated RSA key signs, and comes out the same after a reset", async ({ cloud }) => {
  const { KeyMaterial } = await cloud.ec2.createKeyPair({ KeyName: "a" });
  const text = Buffer.from("text");
  expect(verify("sha256", text, createPublicKey(KeyMaterial), sign("sha256", text, KeyMaterial))).toBe(true);
  await cloud.admin.reset();
  expect((await cloud.ec2.createKeyPair({ KeyName: "a" })).KeyMaterial).toBe(KeyMaterial);
});

test.for(["rsa", "ed25519"])("a public %s key imports, and an instance outlives it", async (KeyType, { cloud }) => {
  const { ec2 } = cloud;
  const read = async (name) => (await ec2.describeKeyPairs({ KeyNames: [name], IncludePublicKey: true })).KeyPairs[0];
  await ec2.createKeyPair({ KeyName: "made", KeyType });
  const { PublicKey } = await read("made");
  const importing = (text) => ec2.importKeyPair({ KeyName: "copy", PublicKeyMaterial: Buffer.from(text) });
  expect((await refusal(importing(PublicKey.slice(0, 60)))).code).toBe("InvalidKey.Format");
  await importing(PublicKey);
  expect((await refusal(importing(PublicKey))).code).toBe("InvalidKeyPair.Duplicate");
  expect(await read("copy")).toMatchObject({ KeyType, PublicKey: PublicKey.replace(/made\n/, "copy\n") });

  const launch = { ImageId: await cloud.image(), MinCount: 1, MaxCount: 1, KeyName: "copy" };
  const [{ InstanceId }] = (await ec2.runInstances(launch)).Instances;
  await ec2.deleteKeyPair({ KeyName: "copy" });
  expect((await cloud.instance(InstanceId)).KeyName).toBe("copy");
  expect((await refusal(ec2.runInstances(launch))).code).toBe("InvalidKeyPair.NotFound");
});
