import { expect } from "vitest";
import { parseStringPromise } from "xml2js";
import { attachStall, noLimitYet } from "../../examples/incidents/attach-stall.ts";
import { workersOf } from "../../examples/incidents/cluster.ts";
import { deviceNames, F_TO_P } from "../../examples/incidents/device-names.ts";
import { oneName, zoneImbalance } from "../../examples/incidents/zone-imbalance.ts";
import { test } from "../support/process.ts";

async function replay(cloud, incident, client) {
  const workers = await workersOf(cloud.ec2);
  await incident({ ec2: cloud.ec2, admin: cloud.admin, workers }, client);
  return { env: { EC2SIM_URL: cloud.url }, node: workers[0].InstanceId };
}

test("2024: check names the stall and its cause, and explain shows each slot", async ({ start, ec2sim }) => {
  const { env, node } = await replay(await start({ seed: "attach-stall" }), attachStall, noLimitYet);
  const check = await ec2sim.run(["check"], env);
  expect(check.code).toBe(1);
  const [, volume] = /^stalled-attachment: (vol-\w+) has been stuck .* takes at most 27 volumes/m.exec(check.stdout);
  expect(check.stdout).toContain(`slots-exceeded: The client tried to attach 1 volume to ${node}`);

  const { stdout } = await ec2sim.run(["explain", volume], env);
  expect(stdout).toContain("Reason: no-free-slot\nRemedy: Detach 1 of the volumes");
  expect(stdout.match(/^ {2}\d+ +(root|interface|volume) /gm)).toHaveLength(28);
  expect(stdout).toMatch(new RegExp(`no slot +volume +${volume} +/dev/xvdca +attaching, stalled`));
  expect(stdout).toMatch(/request +AttachVolume +.*with no slot free/);
  expect(JSON.parse((await ec2sim.run(["explain", volume, "--json"], env)).stdout).reason).toBe("no-free-slot");
});

test("2016: explain shows that a node still had slots and names", async ({ start, ec2sim }) => {
  const { env, node } = await replay(await start({ seed: "device-names" }), deviceNames, F_TO_P);
  const { stdout } = await ec2sim.run(["explain", node], env);
  expect(stdout).toMatch(/with 13 volumes; 27 of its 40 slots and [1-9]\d+ device names are free/);
  const check = await ec2sim.run(["check"], env);
  expect(check.stdout).toContain("leaked-volume: The client created 21 volumes");
});

test("2019: check names the empty zone", async ({ start, ec2sim }) => {
  const { env } = await replay(await start({ seed: "zone-imbalance" }), zoneImbalance, oneName);
  expect(await ec2sim.run(["check"], env)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(
      "zone-imbalance: us-east-2b has none of the client's 125 volumes (50/0/75 by zone)",
    ),
  });
});

test("check passes once the rules with findings are off", async ({ cloud, ec2sim }) => {
  await cloud.newVolume();
  await cloud.post({ Action: "CreateTransitGateway" });
  const check = (...args) => ec2sim.run(["check", "--url", cloud.url, "--off", "leaked-volume", ...args]);
  const json = await check("--format", "json");
  expect([json.code, JSON.parse(json.stdout).findings]).toMatchObject([1, [{ rule: "unsupported-call" }]]);
  expect(await check("--off", "unsupported-call")).toMatchObject({
    code: 0,
    stdout: "No findings; switched off: leaked-volume, unsupported-call.\n",
  });
});

test("check exits 2 when it could not check", async ({ ec2sim }) => {
  const { url, stop } = await ec2sim.serve();
  const failure = (text) => ({ code: 2, stdout: "", stderr: expect.stringContaining(text) });
  expect(await ec2sim.run(["check", "--url", url, "--off", "leak"])).toMatchObject(failure('no rule "leak"'));
  expect(await ec2sim.run(["check", "--url", url, "--format", "tap"])).toMatchObject(failure("text, json, junit"));
  await stop();
  expect(await ec2sim.run(["check", "--url", url])).toMatchObject(failure("no answer from ec2sim"));
});

test("escapes and markup in tags and errors stay text", async ({ cloud, ec2sim }) => {
  // A tag cannot hold ESC, but it can hold the one-character form of ESC [.
  const text = '\u009b2J</failure>"&]]>\nx';
  const shown = '\\u009b2J</failure>"&]]>\\u000ax';
  const TagSpecifications = [{ ResourceType: "volume", Tags: [{ Key: "CSIVolumeName", Value: text }] }];
  const VolumeId = await cloud.newVolume({ TagSpecifications });
  await cloud.newVolume({ TagSpecifications });
  await cloud.admin.addFault({ effect: { type: "error", message: `\u001b[0m${text}` } });
  await cloud.post({ Action: "DeleteVolume", VolumeId });
  const output = async (...args) => (await ec2sim.run([...args, "--url", cloud.url])).stdout;

  expect(await output("explain", VolumeId)).toContain(`\\u001b[0m${shown}`);
  expect(await output("check")).toContain(shown);
  const junit = await output("check", "--format", "junit", "--off", "no-backoff");
  const [suite] = (await parseStringPromise(junit)).testsuites.testsuite;
  expect(suite.$).toMatchObject({ tests: "10", failures: "2", skipped: "1" });
  const [failure] = suite.testcase.find(({ $ }) => $.name === "duplicate-create").failure;
  expect(failure.$.message).toContain(shown);
  expect(failure._).toContain(shown);
});
