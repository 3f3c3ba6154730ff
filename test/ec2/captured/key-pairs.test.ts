import { createHash, createPrivateKey, createPublicKey } from "node:crypto";
import { expect } from "vitest";
import { refusal, test } from "../../support/fixtures.ts";
import { DRY_RUN, refusalTable } from "./refusal-table.ts";

const create = (request, expected) => ["createKeyPair", request, expected];
const read = (request, expected) => ["describeKeyPairs", request, expected];
const invalid = (message) => `InvalidParameterValue: ${message}`;
const notOneOf = (value, name, values) =>
  invalid(
    `1 validation error detected: Value '${value}' at '${name}' failed to satisfy constraint: Member must satisfy enum value set: [${values}]`,
  );

refusalTable(
  "key_pairs and key_pairs_dry_run",
  [
    create({ KeyName: "taken" }, "InvalidKeyPair.Duplicate: The keypair already exists"),
    create({ KeyName: "" }, "MissingParameter: The request must contain the parameter KeyName"),
    create(
      { KeyName: "x".repeat(256) },
      invalid("Value for parameter KeyName is invalid. Length exceeds maximum of 255."),
    ),
    create({ KeyName: " a" }, invalid("Invalid value ' a' for keyName. It should be trimmed")),
    create({ KeyName: "a\nb" }, invalid("Value for parameter a\nb is invalid. KeyName")),
    create(
      { KeyName: "é" },
      invalid("Value for parameter KeyName is invalid. Character sets beyond ASCII are not supported."),
    ),
    create({ KeyName: "a", KeyType: "ecdsa" }, notOneOf("ecdsa", "keyType", "rsa, ed25519")),
    create({ KeyName: "a", KeyFormat: "der" }, notOneOf("der", "keyFormat", "ppk, pem")),
    create(
      { KeyName: "a", TagSpecifications: [{ ResourceType: "instance", Tags: [{ Key: "x", Value: "y" }] }] },
      invalid("'instance' is not a valid taggable resource type for this operation."),
    ),
    ...[
      { KeyName: "taken" },
      { KeyName: "" },
      { KeyName: "a", KeyType: "bad" },
      { KeyName: "a", KeyFormat: "bad" },
    ].map((request) => create({ ...request, DryRun: true }, DRY_RUN)),
    read(
      { KeyNames: ["taken"], KeyPairIds: ["{id}"] },
      "InvalidParameterCombination: The parameter 'keyPairId' may not be used in combination with 'keyName'",
    ),
    read({ KeyNames: ["taken", "lost"] }, "InvalidKeyPair.NotFound: The key pair 'lost' does not exist"),
    read({ KeyNames: ["lost"], DryRun: true }, DRY_RUN),
    read({ KeyPairIds: ["bad"] }, invalid("Invalid value 'bad' for keyPairId.")),
    read({ KeyNames: [""] }, invalid("Invalid value '' for keyPairNames. It should not be blank")),
    read({ Filters: [{ Name: "key-type", Values: ["rsa"] }] }, invalid("The filter 'key-type' is invalid")),
  ],
  async ({ ec2 }) => ({ id: (await ec2.createKeyPair({ KeyName: "taken", KeyType: "ed25519" })).KeyPairId }),
);

const publicKeyOf = async (ec2, name) =>
  (await ec2.describeKeyPairs({ KeyNames: [name], IncludePublicKey: true })).KeyPairs[0].PublicKey;

test("key_pairs: an RSA key has 2,048 bits, and its private half gives the fingerprint", async ({ cloud: { ec2 } }) => {
  const { KeyMaterial, KeyFingerprint } = await ec2.createKeyPair({ KeyName: "a", KeyType: "rsa" });
  const key = createPrivateKey(KeyMaterial);
  expect(KeyMaterial).toMatch(/^-----BEGIN RSA PRIVATE KEY-----/);
  expect(key.asymmetricKeyDetails.modulusLength).toBe(2048);
  const digest = createHash("sha1").update(key.export({ type: "pkcs8", format: "der" }));
  expect(KeyFingerprint).toBe(digest.digest("hex").match(/../g).join(":"));
  expect(await publicKeyOf(ec2, "a")).toMatch(/^ssh-rsa \S+ a\n$/);
});

test("key_pairs: an Ed25519 key's public half gives the fingerprint", async ({ cloud: { ec2 } }) => {
  const { KeyMaterial, KeyFingerprint } = await ec2.createKeyPair({ KeyName: "a", KeyType: "ed25519" });
  expect(KeyMaterial).toMatch(/^-----BEGIN OPENSSH PRIVATE KEY-----/);
  const [, blob] = (await publicKeyOf(ec2, "a")).split(" ");
  expect(KeyFingerprint).toBe(createHash("sha256").update(blob, "base64").digest("base64"));
});

test("key_pairs: an import has AWS's fingerprint, and its name for a comment", async ({ cloud: { ec2 } }) => {
  const key =
    "ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQDPdLiuIZFRggfQLcwdudVinG1cFTm365uurK22eyXyAzlEC5ExdKwaOevJsuvuVw1lQVCWY8HX92w230G8lWMD5eHiqG4Rh9kmkSTj8Lvr2NZIoqi4bYiZ1b5eoswgfKN8wDsULdpuPQl1MhPRnkDeyU8PIAm7KQxxxmqw6h3jKKmEpfUxaRjvr/22loTwH3pEF3LrQDKbQanIbtjA2MhHRN47P5fFVBuYt4aeH+c5ksYZbRaR77BlP+4SbDQw688YIB0Fp5kAKcJ43zbxIVBvTVbSBCBTDus2wkjdEWmOmOx0Lx4/0Zjvis/Quurb8+TiOOXGvTL26A5GESb6Uswl";
  for (const [KeyName, text] of [
    ["bare", key],
    ["commented", `${key} some comment\n`],
  ]) {
    const { KeyFingerprint } = await ec2.importKeyPair({ KeyName, PublicKeyMaterial: Buffer.from(text) });
    expect(KeyFingerprint).toBe("9a:c9:9c:35:5b:af:8d:2c:1a:6a:61:b3:06:eb:e5:25");
    expect(await publicKeyOf(ec2, KeyName)).toBe(`${key} ${KeyName}\n`);
  }
});

test("key_pairs: names and filters narrow a listing, which leaves out public keys", async ({ cloud: { ec2 } }) => {
  const { KeyPairId } = await ec2.createKeyPair({ KeyName: "one", KeyType: "ed25519" });
  await ec2.createKeyPair({ KeyName: "two", KeyType: "ed25519" });
  await ec2.createTags({ Resources: [KeyPairId], Tags: [{ Key: "team", Value: "a" }] });
  const where = (Name, ...Values) => ({ Filters: [{ Name, Values }] });
  const one = [{ KeyName: "one", Tags: [{ Key: "team", Value: "a" }], PublicKey: undefined }];
  for (const [request, expected] of [
    [{ KeyNames: ["one", "one"] }, one],
    [where("key-name", "o*"), one],
    [where("key-pair-id", KeyPairId), one],
    [where("key-name"), []],
    [{ KeyNames: ["one"], ...where("key-name", "two") }, []],
  ]) {
    const { KeyPairs } = await ec2.describeKeyPairs(request as object);
    expect(KeyPairs.map(({ KeyName, Tags, PublicKey }) => ({ KeyName, Tags, PublicKey }))).toEqual(expected);
  }
});

refusalTable("key_pairs_supplement", [
  read({ KeyPairIds: ["key-12345678"] }, invalid("Invalid value 'key-12345678' for keyPairId.")),
  read({ KeyPairIds: ["bad"], DryRun: true }, DRY_RUN),
  read({ KeyNames: ["a"], KeyPairIds: ["key-06a51347184f8516d"], DryRun: true }, DRY_RUN),
  ...[{}, { KeyPairId: "bad" }, { KeyName: "" }].map((request) => [
    "deleteKeyPair",
    { ...request, DryRun: true },
    DRY_RUN,
  ]),
]);

test("key_pairs_supplement: a deletion names only a key that it removed, and goes by id first", async ({
  cloud: { ec2 },
}) => {
  const TagSpecifications = [{ ResourceType: "key-pair" as const, Tags: [{ Key: "team", Value: "a" }] }];
  await ec2.createKeyPair({ KeyName: "kept", KeyType: "ed25519", TagSpecifications });
  const { KeyPairId } = await ec2.createKeyPair({ KeyName: "gone", KeyType: "ed25519", TagSpecifications });
  expect(await ec2.deleteKeyPair({ KeyPairId })).toMatchObject({ Return: true, KeyPairId });
  const again = await ec2.deleteKeyPair({ KeyPairId, KeyName: "kept" });
  expect([again.Return, again.KeyPairId]).toEqual([true, undefined]);
  const { KeyPairs } = await ec2.describeKeyPairs({ Filters: [{ Name: "tag-value", Values: ["a"] }] });
  expect(KeyPairs).toMatchObject([{ KeyName: "kept" }]);
});

const importing = (ec2, text, KeyName = "a") => ec2.importKeyPair({ KeyName, PublicKeyMaterial: Buffer.from(text) });

/** The capture's stand-in for an RSA modulus of any size. */
function modulusOf(bits) {
  const hex = (2n ** BigInt(bits - 1) + 65537n).toString(16);
  return Buffer.from(hex.padStart(2 * Math.ceil(bits / 8), "0"), "hex");
}

function sshKeyOf(bits) {
  const modulus = Buffer.concat([Buffer.alloc(bits % 8 === 0 ? 1 : 0), modulusOf(bits)]);
  const fields = [Buffer.from("ssh-rsa"), Buffer.of(1, 0, 1), modulus];
  const blob = Buffer.concat(fields.flatMap((it) => [Buffer.of(0, 0, it.length >> 8, it.length & 255), it]));
  return `ssh-rsa ${blob.toString("base64")}`;
}

test("key_pairs_supplement: DER in base64 is taken as SPKI, and refused as PKCS #1", async ({ cloud: { ec2 } }) => {
  const key = createPublicKey({
    key: { kty: "RSA", e: "AQAB", n: modulusOf(2048).toString("base64url") },
    format: "jwk",
  });
  const der = (type) => key.export({ type, format: "der" }).toString("base64");
  expect((await refusal(importing(ec2, der("pkcs1")))).code).toBe("InvalidKey.Format");
  const { KeyFingerprint } = await importing(ec2, der("spki"));
  expect(await publicKeyOf(ec2, "a")).toBe(`${sshKeyOf(2048)} a\n`);
  expect(await importing(ec2, sshKeyOf(2048), "b")).toMatchObject({ KeyFingerprint });
});

for (const [bits, KeyFingerprint] of [
  [512, "34:38:83:18:89:df:de:bc:68:7a:99:4b:28:1b:de:e7"],
  [768, "d9:eb:cb:73:87:09:fe:26:ec:a5:e7:5f:aa:7e:03:23"],
  [1023, "f0:b9:59:ef:6a:85:75:61:57:12:f8:5a:0b:2f:5c:d5"],
  [1025, "6d:20:e0:e4:0f:08:d8:3c:2a:b8:bf:5c:12:7f:f8:51"],
  [1536, "f3:16:4d:fb:e1:db:e8:53:37:f7:91:8c:5c:fb:37:8b"],
]) {
  test(`key_pairs_import_boundaries: an RSA key may have ${bits} bits`, async ({ cloud: { ec2 } }) => {
    expect(await importing(ec2, sshKeyOf(bits))).toMatchObject({ KeyFingerprint });
    expect(await publicKeyOf(ec2, "a")).toBe(`${sshKeyOf(bits)} a\n`);
  });
}

test("key_pairs_import_boundaries: a long key, or one with text stuck to it, is refused", async ({
  cloud: { ec2 },
}) => {
  expect(await refusal(importing(ec2, sshKeyOf(32_768)))).toMatchObject({
    code: "InvalidParameterValue",
    message: "Value for parameter PublicKeyMaterial is invalid. Length exceeds maximum of 2048.",
  });
  for (const key of [sshKeyOf(2048), sshKeyOf(768)]) {
    for (const text of [`${key}\\nnot a key`, `# comment\\n${key}`])
      expect((await refusal(importing(ec2, text))).code).toBe("InvalidKey.Format");
  }
});
