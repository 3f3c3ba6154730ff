import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { test } from "../support/fixtures.ts";
import { clientEnvironment, run } from "./client-environment.ts";

test("boto3's resources, waiters, paginators and retries work", async ({ start, skip }) => {
  skip(spawnSync("python3", ["-c", "import boto3"]).status !== 0, "python3 has no boto3");
  const faults = [{ match: { action: "CreateVolume" }, when: { times: 1 }, effect: { type: "drop", phase: "after" } }];
  const cloud = await start({ seed: { faults }, clock: "real", startTime: undefined });
  const script = fileURLToPath(new URL("boto3_session.py", import.meta.url));

  const { stdout } = await run("python3", [script], { env: clientEnvironment(cloud) });
  expect(JSON.parse(stdout)).toEqual({
    account: "123456789012",
    // Eleven and the root: the retry of the lost answer made none.
    pages: [5, 5, 2],
    tags: [{ Key: "Name", Value: "<données> & 数据" }],
    onInstance: 2,
    refusal: "VolumeInUse",
  });
  expect((await cloud.admin.fault("fault-1")).hits).toBe(1);
});
