import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { actionsPage } from "../../scripts/actions-page.ts";

test("docs/actions.md is what `npm run generate:actions` writes", () => {
  expect(readFileSync(new URL("../../docs/actions.md", import.meta.url), "utf8")).toBe(actionsPage());
});
