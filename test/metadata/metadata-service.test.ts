import { get } from "node:http";
import { STS } from "@aws-sdk/client-sts";
import { expect, vi } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

/** A node, and requests to its own metadata port. */
async function guest(cloud, entry = {}) {
  const id = await cloud.node("m6i.large", entry);
  const { url } = await cloud.admin.openMetadata(id);
  const send = async (path, init = {}) => {
    const response = await fetch(`${url}/latest/${path}`, init);
    return { status: response.status, text: await response.text() };
  };
  return {
    id,
    url,
    send,
    read: async (path) => (await send(`meta-data/${path}`)).text,
    token: (seconds, more = {}) =>
      send("api/token", { method: "PUT", headers: { "x-aws-ec2-metadata-token-ttl-seconds": seconds, ...more } }),
    statusWith: async (token) =>
      (await send("meta-data/instance-id", { headers: { "x-aws-ec2-metadata-token": token } })).status,
  };
}

test("version 1 tells an instance who it is", async ({ cloud }) => {
  const { id, send, read } = await guest(cloud, { privateIp: "172.31.0.9" });
  expect(await read("instance-id")).toBe(id);
  expect(await read("placement/")).toBe("availability-zone\navailability-zone-id\nregion");
  expect(JSON.parse((await send("dynamic/instance-identity/document")).text)).toMatchObject({
    accountId: "123456789012",
    instanceType: "m6i.large",
    availabilityZone: "us-east-1a",
    privateIp: "172.31.0.9",
  });
  for (const path of ["meta-data/outpost-arn", "meta-data/constructor", "meta-data/tags", "meta-data/%zz", "user-data"])
    expect((await send(path)).status, path).toBe(404);
  expect((await send("meta-data/instance-id", { method: "POST" })).status).toBe(405);
});

test("a version 2 token holds for its instance until it expires", async ({ cloud }) => {
  const [node, other] = [await guest(cloud, { metadata: { tokens: "required" } }), await guest(cloud)];
  const { text: token } = await node.token("60");
  expect((await node.send("meta-data/instance-id")).status).toBe(401);
  expect(await node.statusWith(token)).toBe(200);
  expect(await other.statusWith(token)).toBe(401);
  for (const wrong of ["x", btoa("9".repeat(400))]) expect(await node.statusWith(wrong)).toBe(401);

  await cloud.advance("60s");
  expect(await node.statusWith(token)).toBe(401);
});

test("a token lasts from a second to six hours, and is not given through a proxy", async ({ cloud }) => {
  const { token } = await guest(cloud);
  expect((await token("0")).status).toBe(200);
  for (const seconds of ["", "-1", "1.5", "21601"]) expect((await token(seconds)).status, seconds).toBe(400);
  for (const seconds of ["1", "21600"]) expect((await token(seconds)).status).toBe(200);
  expect((await token("60", { "x-forwarded-for": "10.0.0.1" })).status).toBe(403);
});

test("a seed can disable the service, show tags and leave out the role", async ({ cloud }) => {
  expect((await (await guest(cloud, { metadata: { endpoint: "disabled" } })).send("meta-data/")).status).toBe(403);
  const node = await guest(cloud, { metadata: { tags: "enabled" }, tags: { role: "<a>" }, instanceProfile: false });
  expect(await node.read("tags/instance/role")).toBe("<a>");
  expect((await node.send("meta-data/iam/security-credentials/")).status).toBe(404);
});

test("block-device-mapping shows what was attached at the last start", async ({ cloud }) => {
  const { id, read, send } = await guest(cloud);
  await cloud.attachNewVolume(id, "/dev/sdf");
  await cloud.settle();
  expect(await read("block-device-mapping/")).toBe("ami\nroot");

  await cloud.ec2.stopInstances({ InstanceIds: [id] });
  await cloud.settle();
  expect(await send("meta-data/")).toEqual({ status: 404, text: `${id} is stopped in account 123456789012` });
  await cloud.ec2.startInstances({ InstanceIds: [id] });
  await cloud.settle();
  expect(await read("block-device-mapping/")).toBe("ami\nebs1\nroot");
  expect(await read("block-device-mapping/ebs1")).toBe("sdf");
});

test("an interface appears once it is attached, with all its addresses", async ({ cloud }) => {
  const { id, read } = await guest(cloud);
  const { SubnetId } = await cloud.instance(id);
  const { NetworkInterface: it } = await cloud.ec2.createNetworkInterface({
    SubnetId,
    SecondaryPrivateIpAddressCount: 2,
  });
  await cloud.ec2.attachNetworkInterface({ NetworkInterfaceId: it.NetworkInterfaceId, InstanceId: id, DeviceIndex: 1 });
  expect(await read("network/interfaces/macs/")).toBe(`${await read("mac")}/`);

  await cloud.settle();
  expect((await read(`network/interfaces/macs/${it.MacAddress}/local-ipv4s`)).split("\n")).toEqual(
    it.PrivateIpAddresses.map((address) => address.PrivateIpAddress),
  );
});

test("on the main port, the Host names the instance and its account", async ({ cloud }) => {
  const id = await cloud.node();
  const statusFor = (host) =>
    new Promise((resolve, reject) => {
      const options = { headers: { host }, agent: false };
      get(`${cloud.url}/latest/meta-data/instance-id`, options, (it) => resolve(it.resume().statusCode)).on(
        "error",
        reject,
      );
    });
  for (const host of [id, `${id}:4597`, `${id}.localhost`, `${id}.123456789012.LOCALHOST:80`])
    expect(await statusFor(host), host).toBe(200);
  expect(await statusFor(`${id}.210987654321`)).toBe(404);
});

test("an instance has one port until that is closed", async ({ cloud }) => {
  const { id, url, read } = await guest(cloud);
  const mainPort = Number(new URL(cloud.url).port);
  expect((await cloud.admin.openMetadata(id)).url).toBe(url);
  expect((await refusal(cloud.admin.openMetadata(id, mainPort))).status).toBe(409);
  expect((await refusal(cloud.admin.openMetadata(await cloud.node(), mainPort))).message).toContain(String(mainPort));
  expect((await refusal(cloud.admin.openMetadata("i-0123456789abcdef0"))).status).toBe(404);

  await cloud.admin.closeMetadata(id);
  await expect(read("instance-id")).rejects.toThrow("fetch failed");
});

test("a fault matches metadata by instance and path", async ({ cloud }) => {
  const [node, other] = [await guest(cloud), await guest(cloud)];
  await cloud.admin.addFault({
    match: { action: "InstanceMetadata", instance: node.id, params: { Path: "*/api/token" } },
    effect: { type: "error", code: "Unavailable" },
  });
  expect((await node.token("60")).status).toBe(503);
  expect((await other.token("60")).status).toBe(200);
  expect(await node.read("instance-id")).toBe(node.id);
});

test("the SDK's own providers find the role's credentials", async ({ cloud, folder, onTestFinished }) => {
  const { id, url } = await guest(cloud, { instanceProfile: "worker", metadata: { tokens: "required" } });
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) vi.stubEnv(name, undefined);
  vi.stubEnv("AWS_CONFIG_FILE", `${folder}/none`);
  vi.stubEnv("AWS_SHARED_CREDENTIALS_FILE", `${folder}/none`);
  vi.stubEnv("AWS_EC2_METADATA_SERVICE_ENDPOINT", url);

  const sts = new STS({ endpoint: cloud.url, region: "us-east-1" });
  onTestFinished(() => sts.destroy());
  expect((await sts.getCallerIdentity()).Arn).toBe(`arn:aws:sts::123456789012:assumed-role/worker/${id}`);
});

test("a spot interruption is announced two minutes before the instance ends", async ({ cloud }) => {
  const { id, send, read } = await guest(cloud);
  expect((await send("meta-data/spot/instance-action")).status).toBe(404);
  await cloud.admin.event({ type: "spot-interruption", instance: id });
  expect(JSON.parse(await read("spot/instance-action"))).toEqual({ action: "terminate", time: "2026-01-01T00:02:00Z" });
  expect(await read("spot/termination-time")).toBe("2026-01-01T00:02:00Z");

  await cloud.advance("2m");
  expect((await cloud.instance(id)).State.Name).toBe("shutting-down");
});

test("requests for metadata stand in the journal, with the faults that fired", async ({ cloud }) => {
  const { id, send } = await guest(cloud);
  await cloud.admin.addFault({ match: { action: "InstanceMetadata" }, when: { times: 1 }, effect: { type: "error" } });
  await send("meta-data/instance-id");
  await send("meta-data/instance-id");
  const params = { InstanceId: id, Method: "GET", Path: "/latest/meta-data/instance-id" };
  expect((await cloud.admin.requests({ resource: id })).requests).toMatchObject([
    { action: "InstanceMetadata", params, status: 500, faults: ["fault-1"] },
    { action: "InstanceMetadata", params, status: 200, faults: [] },
  ]);
});
