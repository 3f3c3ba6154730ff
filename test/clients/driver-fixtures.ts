import { beforeAll, vi } from "vitest";
import { buildDriver, startDriver } from "../../examples/clients/ebs-csi-driver.ts";
import { hasGo } from "../../examples/clients/go-program.ts";
import { test as base } from "../support/fixtures.ts";

export const test = base.extend({
  /** Starts a server on the real clock, as the driver compares EC2's times with its own. */
  world: async ({ start, skip }, use) => {
    skip(!hasGo, "go is not on PATH");
    await use((seed) => start({ seed, clock: "real", startTime: undefined }));
  },
  /** Starts a driver for a cloud. It stops with the test, before the cloud, and a failed test prints its log. */
  driver: async ({ world: _, task }, use) => {
    const started = [];
    await use(async (cloud, options = {}) => {
      const driver = await startDriver({ clientConfig: cloud.server.clientConfig, ...options });
      started.push(driver);
      return driver;
    });
    await Promise.all(started.map((driver) => driver.stop()));
    if (task.result?.state === "fail") for (const driver of started) console.error(driver.log().slice(-2000));
  },
});

/** Builds the driver before a file's tests, where a cold build does not count against their time. */
export function buildDriverFirst() {
  beforeAll(async () => {
    if (hasGo) await buildDriver();
  });
}

/** The ids of new volumes, all asked for at once. */
export async function createVolumes(csi, count, zone) {
  const volumes = Array.from({ length: count }, (_, n) => csi.createVolume({ name: `pvc-${zone}-${n}`, zone }));
  return (await Promise.all(volumes)).map(({ volumeId }) => volumeId);
}

/**
 * Publishes beside other publishes. The driver picks a device name from an earlier DescribeInstances and its own
 * calls in flight, so it can pick the name of a call that began and ended in between. Kubernetes' attacher
 * repeats every failed call; this repeats only that one.
 */
export async function publish(csi, volume, node, options = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await csi.publish(volume, node, options);
    } catch (error) {
      if (attempt === 5 || !/Attachment point \S+ is already in use/.test(error.message)) throw error;
    }
  }
}

/** The error of a publish that is sent again. The driver answers ABORTED while it winds up the last one. */
export async function failedRetry(csi, volume, node) {
  return vi.waitUntil(
    async () => {
      const outcome = await csi.publish(volume, node, { timeoutMs: 5000 }).catch((error) => error);
      return outcome.code !== "ABORTED" && outcome;
    },
    { timeout: 30_000 },
  );
}

/** The volumes that the driver made and that EC2 still lists. */
export async function driverVolumes({ ec2 }) {
  return (await ec2.describeVolumes({ Filters: [{ Name: "tag-key", Values: ["CSIVolumeName"] }] })).Volumes;
}

/** Publishes 27 volumes at once to a node in us-west-1b. Gives how many succeeded, and the others with errors. */
export async function overfillNode(csi, node) {
  const volumes = await createVolumes(csi, 27, "us-west-1b");
  const outcomes = await Promise.allSettled(volumes.map((volume) => publish(csi, volume, node, { timeoutMs: 20_000 })));
  const failed = volumes
    .map((volume, n) => ({ volume, error: outcomes[n].reason }))
    .filter(({ error }) => error !== undefined);
  return { published: volumes.length - failed.length, failed };
}
