import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../support/process.ts";

const get = async (url, path, headers = {}) => (await fetch(`${url}/_admin/${path}`, { headers })).json();
const oneLine = (cause) => ({
  code: 1,
  signal: null,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^error: .*${cause}.*\\n$`)),
});

test("serve prints one line, and ends cleanly on SIGTERM or SIGINT", async ({ ec2sim }) => {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    const { url, ec2, stop } = await ec2sim.serve(["--port", "0"]);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect((await ec2.describeVolumes({})).Volumes).toEqual([]);
    expect(await get(url, "clock")).toMatchObject({ mode: "real" });
    expect(await get(url, "settings")).toMatchObject({ timing: "fast" });
    expect(await stop(signal)).toEqual({ code: 0, signal: null, stdout: `ec2sim listening on ${url}\n`, stderr: "" });
  }
});

test.for(["flag", "variable"])("every option works as a %s", async (form, { ec2sim, folder, start }) => {
  const options = {
    host: "localhost",
    seed: "zone-imbalance",
    data: folder,
    clock: "manual",
    "start-time": "2030-05-06T07:08:09Z",
    timing: "aws",
    "random-seed": "7",
    "admin-token": "12345",
  };
  const entries = Object.entries(options);
  const variables = entries.map(([name, value]) => [`EC2SIM_${name.toUpperCase().replace("-", "_")}`, value]);
  const { url } = await (form === "flag"
    ? ec2sim.serve(entries.flatMap(([name, value]) => [`--${name}`, value]))
    : ec2sim.serve([], Object.fromEntries(variables)));
  const token = { Authorization: "Bearer 12345" };

  expect(url).toMatch(/^http:\/\/localhost:\d+$/);
  expect(existsSync(join(folder, "123456789012.sqlite"))).toBe(true);
  expect(await get(url, "clock")).toMatchObject({ error: { code: "unauthorized" } });
  expect(await get(url, "health")).toEqual({ status: "ok" });
  expect(await get(url, "clock", token)).toEqual({ mode: "manual", now: "2030-05-06T07:08:09.000Z" });
  const { region, settings, instances } = await get(url, "state", token);
  expect([region, settings.timing]).toEqual(["us-east-2", "aws"]);
  const instancesOf = async (randomSeed) =>
    (await get((await start({ seed: "zone-imbalance", randomSeed })).url, "state")).instances;
  expect(instances).toEqual(await instancesOf(7));
  expect(instances).not.toEqual(await instancesOf(0));
});

test("a flag wins over its variable, and an empty variable counts as unset", async ({ ec2sim }) => {
  const { url } = await ec2sim.serve(["--timing", "aws"], { EC2SIM_TIMING: "instant", EC2SIM_SEED: "" });
  expect(await get(url, "settings")).toMatchObject({ timing: "aws" });
});

test("the EC2SIM_PORT of a Kubernetes Service is ignored", async ({ ec2sim }) => {
  // The bad seed ends the run after the flags are read and before the default port is taken.
  const ended = await ec2sim.run(["serve", "--seed", "none"], { EC2SIM_PORT: "tcp://127.0.0.1:80" });
  expect(ended).toEqual(oneLine('no seed named "none"'));
});

test.for([
  [["--port", "70000"], {}, "--port.*70000.*65535"],
  [["--clock", "sundial"], {}, "--clock.*sundial.*manual"],
  [["--start-time", "noon"], {}, "--start-time.*noon"],
  [["--random-seed", "1.5"], {}, "--random-seed.*1.5"],
  [["--sede", "x"], {}, "unknown option '--sede'.*--seed"],
  [["--timing", "\u001b[2J\nx"], {}, "--timing.*\\\\u001b\\[2J\\\\u000ax"],
  [["--seed", "missing.yaml"], {}, "missing.yaml"],
  [[], { EC2SIM_TIMING: "tcp://slow" }, "slow.*EC2SIM_TIMING.*instant"],
])("%j %j gets one line that names the cause", async ([args, env, cause], { ec2sim }) => {
  expect(await ec2sim.run(["serve", ...args], env)).toEqual(oneLine(cause));
});

test.for([
  ["volumes: [{ zone: us-east-1a, sise: 1 }]", "volumes.*sise"],
  ["instances: [{ zone: us-east-1a, type: m5.tiny }]", "instances.*m5.tiny"],
  ["volumes: [", "line"],
])("the seed %j gets one line that names the place", async ([text, cause], { ec2sim, folder }) => {
  const file = join(folder, "world.yaml");
  writeFileSync(file, text);
  expect(await ec2sim.run(["serve", "--seed", file])).toEqual(oneLine(`world.yaml.*${cause}`));
});

test("a port in use gets one line, and leaves no database behind", async ({ ec2sim, cloud, folder }) => {
  const { port } = new URL(cloud.url);
  const data = join(folder, "data");
  const inUse = oneLine(`${port}: the port is already in use`);
  expect(await ec2sim.run(["serve", "--port", port, "--data", data])).toEqual(inUse);
  expect(await ec2sim.run(["serve"], { EC2SIM_PORT: port })).toEqual(inUse);
  expect(existsSync(data)).toBe(false);
});

test("a data folder in use gets one line, and its server goes on", async ({ ec2sim, folder }) => {
  const { ec2 } = await ec2sim.serve(["--data", folder]);
  expect(await ec2sim.run(["serve", "--data", folder])).toEqual(oneLine("is in use by another ec2sim"));
  expect(await ec2.createVolume({ AvailabilityZone: "us-east-1a", Size: 1 })).toMatchObject({ State: "creating" });
});

test("SIGTERM does not wait for a pending /wait or a request that latency holds", async ({ ec2sim }) => {
  const { url, admin, ec2, stop } = await ec2sim.serve();
  const { faults } = await admin.seed({ faults: [{ effect: { type: "latency", delay: "5m" } }] });
  const pending = Promise.allSettled([get(url, `wait?fault=${faults[0]}&hits=2&timeout=5m`), ec2.describeVolumes({})]);
  await get(url, `wait?fault=${faults[0]}&hits=1`);

  expect(await stop()).toMatchObject({ code: 0, stderr: "" });
  expect((await pending).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
});
