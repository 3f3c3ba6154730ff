import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

const browser = { headers: { Accept: "text/html,application/xhtml+xml,*/*;q=0.8" }, redirect: "manual" } as const;

test("the page and every file that it names come without a token, and the data does not", async ({ start }) => {
  const { url } = await start({ adminToken: "secret" });
  const page = await fetch(`${url}/_admin/ui?account=111111111111`);
  expect(page.headers.get("Content-Type")).toBe("text/html; charset=utf-8");
  expect(page.headers.get("Content-Security-Policy")).toMatch(/^default-src 'none'; script-src 'self';/);

  const paths = [...(await page.text()).matchAll(/(?:src|href)="(.*?)"/g)].map(([, path]) => path);
  const files = await Promise.all(paths.map((path) => fetch(url + path)));
  expect(files.map((file) => [file.status, file.headers.get("Content-Type")])).toEqual([
    [200, "image/svg+xml; charset=utf-8"],
    [200, "text/css; charset=utf-8"],
    [200, "text/javascript; charset=utf-8"],
  ]);
  expect(await files[2].text()).toMatch(/^\/\*! Includes preact\.\s+The MIT License/);
  expect((await fetch(`${url}/_admin/overview`)).status).toBe(401);
  expect((await fetch(`${url}/_admin/ui/other.js`)).status).toBe(401);
});

test("a browser that opens / lands on the dashboard, and EC2 keeps every other request", async ({ cloud }) => {
  const landing = await fetch(cloud.url, browser);
  expect([landing.status, landing.headers.get("Location")]).toEqual([302, "/_admin/ui"]);

  const query = await fetch(`${cloud.url}/?Action=DescribeVolumes&Version=2016-11-15`, browser);
  expect(await query.text()).toContain("<DescribeVolumesResponse");
  expect((await cloud.post({ Action: "DescribeVolumes" }, browser)).status).toBe(200);
  expect((await fetch(cloud.url, { redirect: "manual" })).status).toBe(400);
});

test("only the dashboard's own files are served, and only for reading", async ({ cloud }) => {
  expect((await fetch(`${cloud.url}/_admin/ui/..%2findex.js`)).status).toBe(404);
  const post = await fetch(`${cloud.url}/_admin/ui`, { method: "POST" });
  expect([post.status, post.headers.get("Allow")]).toEqual([405, "GET, HEAD"]);
});
