import { once } from "node:events";
import { request } from "node:http";
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const zone = "us-east-1a";
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i + 1));
const numbered = (count, name, value) => Object.fromEntries(times(count, (i) => [name.replace("#", i), value]));
const tooLarge = (text) => ({ status: 413, message: expect.stringContaining(text) });

test.for([
  ["a body", { Padding: "x".repeat(2 ** 20) }, "over 1048576 bytes"],
  ["a list", numbered(10_001, "VolumeId.#", "vol-00000000"), "more than 10000 entries"],
  ["filters", numbered(51, "Filter.#.Name", "size"), "at most 50 filters"],
  ["filter values", numbered(1001, "Filter.1.Value.#", "1"), "1000 filter values"],
])("an EC2 request is refused past its limit on %s", async ([, params, limit], { cloud }) => {
  expect((await cloud.post({ Action: "DescribeVolumes", ...params })).text).toContain(limit);
});

test("a URL is refused past 128 KB", async ({ cloud }) => {
  expect((await fetch(`${cloud.url}/?Action=${"x".repeat(128 * 1024)}`)).status).toBe(431);
});

test("an admin body past 128 MB is refused before it is sent", async ({ cloud }) => {
  const headers = { "Content-Length": 128 * 2 ** 20 + 1 };
  const sending = request(`${cloud.url}/_admin/seed`, { method: "POST", headers }).on("error", () => {});
  sending.flushHeaders();
  const [response] = await once(sending, "response");
  expect(response.statusCode).toBe(413);
  sending.destroy();
});

test.for([
  ["json", "nesting", () => "[".repeat(100_000), "32 levels"],
  ["yaml", "nesting in brackets", () => "[".repeat(100_000), "32 levels"],
  ["yaml", "nesting in blocks", () => "- ".repeat(100_000), "32 levels"],
  ["yaml", "an alias to itself", () => "volumes: &a [*a]", "32 levels"],
  ["json", "entries", () => `{"volumes":[${"0,".repeat(500_000)}0]}`, "at most 500000 entries"],
  ["json", "values", () => `[${"0,".repeat(10_000_001)}`, "at most 10000000 values"],
  ["yaml", "size", () => "#".repeat(8 * 2 ** 20 + 1), "at most 8 MB"],
  ["yaml", "aliases", () => `- &a x\n${"- *a\n".repeat(10_001)}`, "at most 10000 aliases"],
  ["yaml", "keys", () => times(1001, (i) => `k${i}: 1`).join("\n"), "at most 1000 keys"],
  ["yaml", "instances", () => `instances: [{ zone: ${zone}, count: 20001 }]`, "at most 20000 instances"],
  ["yaml", "volumes", () => `instances: [{ zone: ${zone}, count: 501, volumes: [count: 1000] }]`, "500000 volumes"],
])("a seed in %s is refused for its %s", async ([type, , body, limit], { cloud }) => {
  const headers = { "Content-Type": `application/${type}` };
  const response = await fetch(`${cloud.url}/_admin/seed`, { method: "POST", headers, body: body() });
  expect((await response.json()).error.message).toContain(limit);
  expect(await cloud.admin.state()).toMatchObject({ instances: [], volumes: [] });
});

test("an account holds 1,000 faults", async ({ cloud: { admin } }) => {
  const fault = { effect: { type: "drop" } };
  const { faults } = await admin.seed({ faults: times(1000, () => fault) });
  expect(await refusal(admin.addFault(fault))).toMatchObject(tooLarge("at most 1000 faults"));
  await admin.deleteFault(faults[0]);
  await admin.addFault(fault);
});

test("an account holds 100 checkpoints", async ({ cloud: { admin } }) => {
  for (const name of times(100, String)) await admin.saveCheckpoint(name);
  expect(await refusal(admin.saveCheckpoint("more"))).toMatchObject(tooLarge("at most 100 checkpoints"));
  expect(await admin.saveCheckpoint("100")).toMatchObject({ name: "100" });
});

test("a server holds 1,000 accounts", async ({ cloud }) => {
  const ids = times(1000, (i) => String(100_000_000_000 + i));
  const last = ids.pop();
  for (const id of ids) await cloud.admin.forAccount(id).clock();
  expect(await refusal(cloud.admin.forAccount(last).clock())).toMatchObject(tooLarge("at most 1000 accounts"));
  expect((await refusal(cloud.client({ account: last }).describeVolumes({}))).message).toContain("1000 accounts");
  await cloud.admin.deleteAccount(ids[0]);
  await cloud.admin.forAccount(last).clock();
});

test("a server holds 1,000 metadata ports", async ({ cloud: { admin } }) => {
  const [last, ...others] = (await admin.seed({ instances: [{ zone, count: 1001 }] })).instances;
  for (const id of others) await admin.openMetadata(id);
  expect(await refusal(admin.openMetadata(last))).toMatchObject(tooLarge("at most 1000 metadata ports"));
  await admin.closeMetadata(others[0]);
  await admin.openMetadata(last);
});
