import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ServerOptions } from "ec2sim";
import { test as base } from "vitest";
import { startCloud, type TestCloud } from "./test-cloud.ts";

interface Fixtures {
  /** An empty account in us-east-1. */
  cloud: TestCloud;
  /** Starts a further server, which closes with the test. */
  start(options?: ServerOptions): Promise<TestCloud>;
  /** An empty folder, which goes with the test. */
  folder: string;
}

export const test = base.extend<Fixtures>({
  start: async ({ task: _ }, use) => {
    const started = [];
    await use(async (options) => {
      const cloud = await startCloud(options);
      started.push(cloud);
      return cloud;
    });
    await Promise.all(started.map((cloud) => cloud.close()));
  },
  cloud: async ({ start }, use) => use(await start()),
  folder: async ({ task: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "ec2sim-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});

/** The refusal of an SDK or admin call, as `{ status, code, message }`. A call that succeeds fails the test. */
export async function refusal(call: Promise<unknown>) {
  const error = await call.then(
    () => Promise.reject(new Error("The call succeeded")),
    (thrown) => thrown,
  );
  return {
    status: error.$metadata?.httpStatusCode ?? error.status,
    code: error.Code ?? error.code,
    message: error.message,
  };
}
