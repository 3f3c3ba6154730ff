import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

async function ask(url, headers) {
  const [response] = await once(get(url, { headers }), "response");
  return `${response.statusCode} ${await text(response)}`;
}

const CREATE = "/?Action=CreateVolume&Version=2016-11-15&AvailabilityZone=us-east-1a&Size=1";
const link = { "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document" };

test.for([
  { Origin: "https://page.example" },
  { Origin: "null" },
  { Referer: "http://page.example/" },
  { "Sec-Fetch-Site": "same-site" },
  { Host: "localhost.page.example" },
  link,
])("%j is refused in each API's own shape", async (headers, { cloud }) => {
  const metadata = await cloud.admin.openMetadata(await cloud.node());
  expect(await ask(cloud.url + CREATE, headers)).toMatch(/^403 .*<Code>UnauthorizedOperation</s);
  expect(await ask(`${cloud.url}/?Action=GetCallerIdentity`, headers)).toMatch(/^403 .*<Code>AccessDenied</s);
  expect(await ask(`${cloud.url}/_admin/state`, headers)).toMatch(/^403 {"error":{"code":"forbidden"/);
  expect(await ask(`${metadata.url}/latest/meta-data/`, headers)).toMatch(/^403 ec2sim/);
  expect((await cloud.admin.requests()).requests).toEqual([]);
});

test("the server's own pages and the user's own navigation pass", async ({ cloud: { url } }) => {
  const own = [
    { Origin: url, "Sec-Fetch-Site": "same-origin" },
    { "Sec-Fetch-Site": "none" },
    { Host: "a.localhost:1" },
    { Host: "[::1]" },
  ];
  for (const headers of own) expect(await ask(`${url}/_admin/state`, headers)).toMatch(/^200/);
  for (const path of ["/", "/_admin/ui"]) {
    expect(await ask(url + path, link)).not.toMatch(/^403/);
    expect(await ask(url + path, { ...link, "Sec-Fetch-Dest": "iframe" })).toMatch(/^403/);
  }
});

test("a token stands in for the guard on the admin API alone", async ({ start }) => {
  const { url } = await start({ adminToken: "t" });
  const headers = { Host: "proxy.example", Authorization: "Bearer t" };
  expect(await ask(`${url}/_admin/state`, headers)).toMatch(/^200/);
  expect(await ask(url + CREATE, headers)).toMatch(/^403/);
});
