import { describe, expect } from "vitest";
import { test } from "../../support/fixtures.ts";

const TTL = "x-aws-ec2-metadata-token-ttl-seconds";

/** An instance that requires tokens and shows its tags, and requests to its own metadata port. */
async function guest(cloud, more = {}) {
  const { Instances } = await cloud.ec2.runInstances({
    ImageId: await cloud.image(),
    InstanceType: "t3.nano",
    MinCount: 1,
    MaxCount: 1,
    UserData: btoa("hello"),
    MetadataOptions: { HttpTokens: "required", InstanceMetadataTags: "enabled" },
    ...more,
  });
  await cloud.settle();
  const id = Instances[0].InstanceId;
  const { url } = await cloud.admin.openMetadata(id);
  const token = await (await fetch(`${url}/latest/api/token`, { method: "PUT", headers: { [TTL]: "21600" } })).text();
  const send = (path, method = "GET", hasToken = true) =>
    fetch(url + path, { method, headers: { [TTL]: "60", ...(hasToken && { "x-aws-ec2-metadata-token": token }) } });
  return { id, send, read: async (path) => (await send(path)).text() };
}

describe("instances_metadata_matrix and instances_metadata_routes", () => {
  for (const [method, path, withToken] of [
    ["GET", "/", 200],
    ["GET", "/latest", 200],
    ["GET", "/latest/meta-data", 200],
    ["GET", "/1.0/meta-data/instance-id", 200],
    ["GET", "/2009-04-04/user-data", 200],
    ["GET", "/2026-04-15/dynamic/", 200],
    ["GET", "/0000-00-00/", 404],
    ["GET", "/2021-03-24/meta-data/instance-id", 404],
    ["PUT", "/2021-03-23/api/token", 403],
  ] as const) {
    test(`${method} ${path} gives 401 without a token, and ${withToken} with one`, async ({ cloud }) => {
      const { send } = await guest(cloud);
      expect([(await send(path, method, false)).status, (await send(path, method)).status]).toEqual([401, withToken]);
    });
  }

  test("the top folders", async ({ cloud }) => {
    const { read } = await guest(cloud);
    const versions = (await read("/")).split("\n");
    expect([versions.length, versions[0], ...versions.slice(-2)]).toEqual([31, "1.0", "2026-04-15", "latest"]);
    expect(await read("/latest/")).toBe("dynamic\nmeta-data\nuser-data");
    expect(await read("/latest/dynamic")).toBe("instance-identity/");
  });

  test("the content types", async ({ cloud }) => {
    const { send } = await guest(cloud);
    const typeOf = async (path) => (await send(path)).headers.get("content-type");
    expect(await typeOf("/latest/meta-data/instance-id")).toMatch(/^text\/plain/);
    expect(await typeOf("/latest/user-data")).toBe("application/octet-stream");
  });
});

test("instances_lifecycle: pendingTime moves with a start", async ({ cloud }) => {
  const { id, read } = await guest(cloud);
  const pendingTime = async () => JSON.parse(await read("/latest/dynamic/instance-identity/document")).pendingTime;
  expect(await pendingTime()).toBe("2026-01-01T00:00:00Z");
  await cloud.ec2.stopInstances({ InstanceIds: [id] });
  await cloud.advance("1m");
  await cloud.ec2.startInstances({ InstanceIds: [id] });
  await cloud.settle();
  expect(await pendingTime()).toBe("2026-01-01T00:01:00Z");
});

test("instances_metadata_empty_tags: without tags there is no folder of them, but an empty set", async ({ cloud }) => {
  const { id, send, read } = await guest(cloud);
  for (const path of ["tags", "tags/instance"]) expect((await send(`/latest/meta-data/${path}`)).status).toBe(404);
  expect(await read("/latest/meta-data/tag-sets/instance")).toBe("{}");
  await cloud.ec2.createTags({ Resources: [id], Tags: [{ Key: "team", Value: "a" }] });
  expect(await read("/latest/meta-data/tags/instance/team")).toBe("a");
  expect(JSON.parse(await read("/latest/meta-data/tag-sets/instance"))).toEqual({ team: "a" });
});

describe("instances_metadata_secondary", () => {
  test("what an instance with a second volume and a key reads", async ({ cloud }) => {
    await cloud.ec2.createKeyPair({ KeyName: "ops", KeyType: "ed25519" });
    const { read } = await guest(cloud, {
      KeyName: "ops",
      Placement: { AvailabilityZone: "us-east-1a" },
      BlockDeviceMappings: [{ DeviceName: "/dev/sdf", Ebs: { VolumeSize: 1, VolumeType: "gp3" } }],
    });
    for (const [path, text] of Object.entries({
      "ami-manifest-path": "(unknown)",
      profile: "default-hvm",
      "instance-action": "none",
      "instance-life-cycle": "on-demand",
      system: "nitro",
      "system/": "nitro",
      "block-device-mapping": "ami\nebs1\nroot",
      "block-device-mapping/ami": "xvda",
      "block-device-mapping/ebs1": "sdf",
      "block-device-mapping/root": "/dev/xvda",
      placement: "availability-zone\navailability-zone-id\nregion",
      "placement/availability-zone-id": "use1-az6",
      "services/": "domain\npartition",
      "services/domain": "amazonaws.com",
      "services/partition": "aws",
      "public-keys": "0=ops",
    }))
      expect([path, await read(`/latest/meta-data/${path}`)]).toEqual([path, text]);
  });

  test("the folder of an interface without a public address", async ({ cloud }) => {
    const NetworkInterfaces = [{ DeviceIndex: 0, AssociatePublicIpAddress: false }];
    const { read, send } = await guest(cloud, { NetworkInterfaces });
    const folder = `/latest/meta-data/network/interfaces/macs/${await read("/latest/meta-data/mac")}`;
    expect((await read(folder)).split("\n")).toEqual([
      ...["device-number", "interface-id", "local-hostname", "local-ipv4s", "mac", "owner-id"],
      ...["security-group-ids", "security-groups", "subnet-id", "subnet-ipv4-cidr-block"],
      ...["vpc-id", "vpc-ipv4-cidr-block", "vpc-ipv4-cidr-blocks"],
    ]);
    for (const name of ["network-card", "ipv6s", "public-ipv4s", "ipv4-associations/"])
      expect((await send(`${folder}/${name}`)).status).toBe(404);
  });
});
