import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { parse } from "yaml";
import { ELSEWHERE } from "./elsewhere.ts";
import { blocks, blockWith, ROOT, read } from "./pages.ts";
import { evaluate, test } from "./run-sample.ts";

const NODE = "i-09f01efff96b2f7d4";

const handled = new Set(blocks.filter(({ lead }) => lead.includes("needs Docker")));

/** Takes a block off the list of those that nothing tests, and gives its text. */
function sample(page, words) {
  const block = blockWith(page, words);
  handled.add(block);
  return block.text;
}

for (const [page, words, where] of ELSEWHERE) {
  const found = blocks.filter((block) => block.page === page && block.text.includes(words));
  handled.add(found[0]);
  test(`${page}: "${words.trim()}" is left to ${where}`, () => {
    expect(found).toHaveLength(1);
    expect(existsSync(join(ROOT, where))).toBe(true);
  });
}

const EXCERPTS = [
  ["docs/extending.md", "EnableVolumeIO", "src/ec2/volumes/enable-volume-io.ts"],
  ["docs/extending.md", "requestEffect", "src/faults/effects/drop.ts"],
  ["docs/extending.md", "outsideEvent", "src/cloud/events/delete-volume.ts"],
];

const oneLine = (text) => text.trim().replace(/\s+/g, " ");

for (const [page, words, file] of EXCERPTS) {
  const text = sample(page, words);
  test(`${page} quotes ${file}`, () => expect(oneLine(read(file))).toContain(oneLine(text)));
}

for (const block of blocks.filter((it) => /^(yaml|json)$/.test(it.language) && !handled.has(it))) {
  handled.add(block);
  test(`${block.place} is a seed, a fault or an event that the server takes`, async ({ cloud }) => {
    const document = block.language === "json" ? JSON.parse(block.text) : parse(block.text);
    const route = "effect" in document ? "faults" : "type" in document ? "events" : "seed";
    const response = await fetch(`${cloud.url}/_admin/${route}`, { method: "POST", body: JSON.stringify(document) });
    expect(response.ok, await response.text()).toBe(true);
  });
}

// `npm start` itself would build again, under the feet of the other tests.
for (const [page, region] of [
  ["README.md", "us-west-1"],
  ["docs/ebs-csi-driver.md", "us-west-1"],
  ["docs/faults.md", parse(read("examples/cookbook/slow-attach.yaml")).region ?? "us-east-1"],
]) {
  const [, flags] = /^npm start -- ([^#\n]+)/.exec(sample(page, "npm start"));
  test(`${page}: the flags of npm start serve a world`, async ({ ec2sim }) => {
    expect(JSON.parse(read("package.json")).scripts.start).toBe("node dist/cli/main.js serve");
    const { admin } = await ec2sim.serve(flags.trim().split(" "));
    expect((await admin.state()).instances[0].zone).toContain(region);
  });
}

for (const [page, words] of [
  ["docs/admin-api.md", "$admin/wait"],
  ["docs/cli.md", "ec2sim wait"],
]) {
  const script = sample(page, words);
  test(`${page}: the script stalls a client's attachment, then lets it go`, async ({ cloud, shell }) => {
    const client = async () => {
      await vi.waitUntil(async () => (await cloud.admin.state()).faults?.length, { timeout: 30_000 });
      return cloud.attachNewVolume(await cloud.node());
    };
    const [volume] = await Promise.all([client(), shell(cloud, script)]);
    const { requests } = await cloud.admin.requests({ action: "AttachVolume" });
    expect(requests).toMatchObject([{ faults: ["fault-1"] }]);
    await cloud.settle();
    expect(await cloud.attachmentState(volume)).toBe("attached");
  });
}

const disturb = sample("docs/faults.md", "$admin/events");
test("docs/faults.md: the script turns throttling on and plans an outage", async ({ cloud, shell }) => {
  await shell(cloud, disturb);
  expect(await cloud.admin.settings()).toMatchObject({ throttling: "aws" });
  await cloud.advance("5m");
  expect(await cloud.admin.explain(await cloud.newVolume())).toMatchObject({ reason: "zone-outage" });
});

const askType = sample("docs/metadata.md", "curl");
test("docs/metadata.md: curl prints what the comment says", async ({ start, shell }) => {
  expect(await shell(await start({ seed: "attach-stall" }), askType)).toBe(askType.split("# ")[1].trim());
});

const providerSettings = sample("docs/cloud-provider-aws.md", "export AWS_ENDPOINT_URL");
test("docs/cloud-provider-aws.md: the variables lead to the node's metadata", async ({ start, shell }) => {
  const cloud = await start({ seed: "attach-stall" });
  // A port that was free a moment ago stands in for the page's.
  const { port } = new URL((await cloud.admin.openMetadata(NODE)).url);
  await shell(cloud, `curl -X DELETE $EC2SIM_URL/_admin/instances/${NODE}/metadata`);
  const ask = "curl $AWS_EC2_METADATA_SERVICE_ENDPOINT/latest/meta-data/instance-id";
  expect(await shell(cloud, providerSettings.replaceAll("4598", port) + ask)).toMatch(new RegExp(`}${NODE}$`));
});

const terraformSettings = sample("docs/terraform.md", "export");
test("docs/terraform.md: the variables lead to EC2", async ({ cloud, shell }) => {
  const ask = "curl $AWS_ENDPOINT_URL -d 'Action=DescribeVpcs&Version=2016-11-15'";
  expect(await shell(cloud, `unset AWS_ENDPOINT_URL\n${terraformSettings}${ask}`)).toContain("<vpcId>");
});

const explanation = sample("docs/diagnosis.md", "$ ec2sim explain");
test("docs/diagnosis.md: explain prints the sample, but for ids and line breaks", async ({ start, shell }) => {
  const cloud = await start({ seed: "attach-stall" });
  await cloud.admin.seed({ volumes: [{ count: 26, zone: "us-west-1b", attach: { instance: NODE } }] });
  const volume = await cloud.attachNewVolume(NODE, "/dev/sdf", { AvailabilityZone: "us-west-1b" });
  await cloud.advance("1h");
  const [command, ...output] = explanation.replaceAll("vol-0a1", volume).replaceAll("i-09f", NODE).split("\n");
  expect(oneLine(await shell(cloud, command.slice(2)))).toContain(oneLine(output.join(" ")));
});

const check = sample("docs/diagnosis.md", "ec2sim check");
test("docs/diagnosis.md: check writes its report, and fails on a leak", async ({ cloud, shell, folder }) => {
  await shell(cloud, check);
  await cloud.newVolume();
  await expect(shell(cloud, check)).rejects.toThrow("ended with 1");
  expect(readFileSync(join(folder, "ec2sim.xml"), "utf8")).toContain("<failure");
});

const assertion = sample("docs/diagnosis.md", "admin.findings");
test("docs/diagnosis.md: the assertion holds until a volume leaks", async ({ cloud }) => {
  await evaluate(assertion, { expect, server: cloud.server });
  await cloud.newVolume();
  await expect(evaluate(assertion, { expect, server: cloud.server })).rejects.toThrow("to deeply equal []");
});

const longRun = sample("docs/testing.md", "SIMULATION_STEPS");
test("docs/testing.md: the long run, cut short, ends well", async ({ cloud, shell }) => {
  const script = longRun.replace(/SIMULATION_STEPS=\d+/, "SIMULATION_STEPS=20");
  expect(await shell(cloud, script, { cwd: ROOT, env: { npm_config_offline: "true" } })).toContain(
    "Every invariant held",
  );
});

test("every block is tested, or marked as needing Docker", () => {
  expect(blocks.filter((block) => !handled.has(block)).map(({ place }) => place)).toEqual([]);
});
