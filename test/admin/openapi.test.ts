import { expect, vi } from "vitest";
import { AdminClient } from "../../src/admin/client.ts";
import { routes } from "../../src/admin/routes.ts";
import { test } from "../support/fixtures.ts";

test("the OpenAPI document has every route, and every reference in it resolves", async ({ cloud }) => {
  const text = await (await fetch(`${cloud.url}/_admin/openapi.json`)).text();
  const document = JSON.parse(text);
  for (const [operationId, { method, path }] of Object.entries(routes)) {
    expect(document.paths[path.replace(/:(\w+)/g, "{$1}")][method]).toMatchObject({ operationId });
  }
  for (const [, reference] of text.matchAll(/"\$ref":"#\/([^"]+)"/g))
    expect(document).toHaveProperty(reference.split("/"));
  expect(document.components.schemas.Seed.properties.faults.items).toEqual({ $ref: "#/components/schemas/Fault" });
});

test("the typed client covers every route", async ({ cloud }) => {
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async () => Response.json({}));
  const methods = Object.getOwnPropertyNames(AdminClient.prototype).filter(
    (it) => !["constructor", "send"].includes(it),
  );
  // A list of one serves as text and as a list.
  for (const method of methods) await cloud.admin[method](["X"]);
  const called = spy.mock.calls.map(([url, { method }]) => `${method.toLowerCase()} ${url.pathname}`);
  spy.mockRestore();
  const all = Object.values(routes).map(({ method, path }) => `${method} /_admin${path.replace(/:\w+/g, "X")}`);
  expect(new Set(called)).toEqual(new Set(all));
});
