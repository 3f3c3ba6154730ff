import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

async function send(cloud, method, path, body?, headers = {}) {
  const response = await fetch(`${cloud.url}/_admin${path}`, { method, body, headers });
  return { status: response.status, headers: response.headers, json: await response.json() };
}

test.for([
  ["GET", "/nothing", undefined, 404, "not-found", "GET /_admin/nothing"],
  ["GET", "/faults/fault-9", undefined, 404, "not-found", "fault-9"],
  ["PUT", "/settings", "{}", 405, "method-not-allowed", "GET, PATCH"],
  ["GET", "/state?acount=1", undefined, 400, "invalid-input", "query: acount: unknown key"],
  ["GET", "/state?account=12", undefined, 400, "invalid-input", "account: expected 12 digits"],
  ["PATCH", "/settings", '{"overlimit":"stall"}', 400, "invalid-input", "body: overlimit: unknown key"],
  ["PATCH", "/settings", '{"timing":"slow"}', 400, "invalid-input", '"aws" (got "slow")'],
  ["PATCH", "/settings", "timing: aws", 400, "invalid-input", "Content-Type: application/yaml"],
  ["POST", "/clock/advance", undefined, 400, "invalid-input", "by: is required"],
  ["POST", "/clock/advance", '{"by":90}', 400, "invalid-input", "by: expected a duration"],
  ["POST", "/clock/advance", '{"by":"-1s"}', 400, "invalid-input", "by: expected a duration"],
  ["POST", "/clock/settle", '{"by":"1s"}', 400, "invalid-input", "by: unknown key"],
  ["POST", "/reset", '{"seed":5}', 400, "invalid-input", "seed: expected string or object (got 5)"],
  ["POST", "/faults", '{"effect":{"type":"stal"}}', 400, "invalid-input", "latency"],
])("%s %s with %s is a %i", async ([method, path, body, status, code, cause], { cloud }) => {
  const answer = await send(cloud, method, path, body);
  expect(answer.status).toBe(status);
  expect(answer.json).toEqual({ error: { code, message: expect.stringContaining(cause) } });
});

test("a body is JSON under curl's default content type, and YAML where it says so", async ({ cloud }) => {
  await send(cloud, "PATCH", "/settings", '{"timing":"aws"}', { "Content-Type": "application/x-www-form-urlencoded" });
  await send(cloud, "PATCH", "/settings", "overLimit: stall", { "Content-Type": "application/yaml" });
  expect(await cloud.admin.settings()).toMatchObject({ timing: "aws", overLimit: "stall", idFormat: "long" });
});

test("a token guards every route but health, and not EC2", async ({ start }) => {
  const cloud = await start({ adminToken: "sesame" });
  expect(await send(cloud, "GET", "/health")).toMatchObject({ status: 200, json: { status: "ok" } });
  expect(await send(cloud, "POST", "/reset")).toMatchObject({ status: 401, json: { error: { code: "unauthorized" } } });
  expect((await send(cloud, "GET", "/state", undefined, { Authorization: "Bearer wrong" })).status).toBe(401);
  expect((await send(cloud, "GET", "/state", undefined, { Authorization: "Bearer sesame" })).status).toBe(200);
  expect((await cloud.ec2.describeVolumes({})).Volumes).toEqual([]);
});
