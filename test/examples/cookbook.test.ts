import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { COOKBOOK } from "./cookbook-recipe.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
const recipes = readdirSync(COOKBOOK)
  .map((file) => file.replace(/\.yaml$/, ""))
  .sort();

test("every recipe has a test", () => {
  const files = readdirSync(new URL(".", import.meta.url)).filter((file) => /^cookbook-.+\.test\.ts$/.test(file));
  expect(namesIn(files.map(read).join("\n"), /^recipe\(\s*"([^"]+)"/gm)).toEqual(recipes);
});

test("the manual's table lists every recipe and no other", () => {
  const row = /^\| \[([\w-]+)\]\(\.\.\/examples\/cookbook\/\1\.yaml\)/gm;
  expect(namesIn(read("../../docs/faults.md"), row)).toEqual(recipes);
});

test.each(recipes)("%s links to its report", (name) => {
  const { description } = parse(readFileSync(`${COOKBOOK}${name}.yaml`, "utf8"));
  expect(description).toMatch(/\. Report: https:\/\/\S+$/);
});
