import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { hasGo } from "../../examples/clients/go-program.ts";
import { test } from "../support/fixtures.ts";
import { clientEnvironment, findProgram, run } from "./client-environment.ts";

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** Runs an example's tests against a server as `ec2sim serve` starts it, which they must leave as they found it. */
async function runExample(start, folder, [command, ...args], more = {}) {
  const cloud = await start({ clock: "real", startTime: undefined });
  const env = clientEnvironment(cloud, { EC2SIM_URL: cloud.server.url, ...more });
  const { stdout } = await run(command, args, { cwd: path(`examples/${folder}`), env });
  expect(await cloud.admin.accounts()).toEqual({ accounts: [{ id: "123456789012" }] });
  return stdout;
}

test("the vitest example passes on the built package", async ({ start }) => {
  const vitest = [process.execPath, path("node_modules/vitest/vitest.mjs"), "run", "--no-cache"];
  expect(await runExample(start, "vitest", vitest, { NO_COLOR: "1" })).toMatch(/Tests +1 passed/);
});

test("the pytest example passes", async ({ start, skip }) => {
  skip(spawnSync("python3", ["-c", "import boto3, pytest"]).status !== 0, "python3 lacks boto3 or pytest");
  const pytest = ["python3", "-B", "-m", "pytest", "-p", "no:cacheprovider"];
  expect(await runExample(start, "pytest", pytest)).toContain("1 passed");
});

test("the Go example passes", { timeout: 1_200_000 }, async ({ start, skip }) => {
  skip(!hasGo, "go is not on PATH");
  // With the drivers' flags and SDK version, one build of the SDK serves both.
  const go = ["go", "test", "-v", "-count=1", "-vet=off", "-gcflags=all=-N -l -dwarf=false"];
  expect(await runExample(start, "go", go, { CGO_ENABLED: "0" })).toContain("--- PASS");
});

test.for([".github/workflows/ci.yml", "examples/github-actions/test.yml"])(
  "actionlint accepts %s",
  async (workflow, { skip }) => {
    skip(!findProgram("actionlint"), "actionlint is not on PATH");
    expect(await run("actionlint", [path(workflow)])).toEqual({ stdout: "", stderr: "" });
  },
);
