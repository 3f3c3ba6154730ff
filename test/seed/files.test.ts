import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const yaml = "# Mine\nvolumes:\n  - zone: us-east-1a # here\n    tags: { Name: café }\n";
const json = JSON.stringify({ volumes: [{ zone: "us-east-1a", tags: { Name: "café" } }] }, null, "\t");

function save(folder, content, name = "seed.yaml") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.for([
  ["bom.yaml", `\ufeff${yaml}`],
  ["crlf.yml", yaml.replaceAll("\n", "\r\n")],
  ["utf-16le.yaml", Buffer.from(`\ufeff${yaml}`, "utf16le")],
  ["utf-16be.json", Buffer.from(`\ufeff${json}`, "utf16le").swap16()],
  ["cr.yaml", yaml.replaceAll("\n", "\r")],
  ["UPPER.JSON", json],
])("%s is read", async ([name, content], { start, folder }) => {
  const { admin } = await start({ seed: save(folder, content, name) });
  expect((await admin.state()).volumes[0].tags).toEqual({ Name: "café" });
});

test("tags stay as they were written, through a file, a merge and the state", async ({ start, folder }) => {
  const text = `volumes:
  - { zone: us-east-1a, tags: &t { v: 1.10, n: no, t: true, 007: 010, __proto__: x, e: } }
  - { zone: us-east-1a, tags: { <<: *t } }`;
  const { admin, ec2 } = await start({ seed: save(folder, text) });
  await admin.reset(await admin.state());
  const tags = (await ec2.describeVolumes({})).Volumes.map((it) => it.Tags.map((tag) => `${tag.Key}=${tag.Value}`));
  const written = ["007=010", "__proto__=x", "e=", "n=no", "t=true", "v=1.10"];
  expect(tags).toEqual([written, written]);
});

const bomb = ["a0: &a0 [x]", ...Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`)];

test.for([
  ["aliases that multiply", bomb.join("\n"), /alias count/],
  ["a key twice", "region: us-east-1\nregion: us-east-2", /unique at line 2/],
  ["two documents", "region: us-east-1\n---\nregion: us-east-2", /second document starts at line 2/],
  ["a fence", `\`\`\`yaml\n${yaml}\`\`\``, /line 1 has a Markdown fence/],
  ["a // comment", `// Mine\n${json}`, /line 1 has a comment/],
  ["a no-break space", `region:\u00a0us-east-1\n${yaml}`, /line 1 has a no-break space/],
  ["null for a tag", json.replace('"café"', "null"), /tags\.Name: expected string, received null/],
  ["Latin-1", Buffer.from(yaml, "latin1"), /save it as UTF-8/],
])("a file with %s is refused by name", async ([, content, cause], { start, folder }) => {
  const { message } = await refusal(start({ seed: save(folder, content) }));
  expect(message).toMatch(cause);
  expect(message).toContain("seed.yaml: ");
});

test("the committed JSON Schemas are what npm run generate:schemas writes", ({ folder }) => {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/generate-schemas.ts", folder]);
  for (const name of ["seed.schema.json", "fault.schema.json"]) {
    expect(readFileSync(join("schema", name), "utf8")).toBe(readFileSync(join(folder, name), "utf8"));
  }
});
