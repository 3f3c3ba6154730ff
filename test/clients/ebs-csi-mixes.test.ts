import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";
import { retried } from "../../examples/clients/sidecar-retries.ts";
import { buildDriverFirst, test } from "./driver-fixtures.ts";
import { mix, trueAttachment, trueVolumes } from "./ebs-csi-recipes.ts";

buildDriverFirst();
vi.setConfig({ maxConcurrency: 6 });

const CLAIMS = Array.from({ length: 8 }, (_, n) => `pvc-${n}`);
/** The most by which a mix's reads lag. */
const STALE_MS = 2000;

const RUNS = ["busy-account", "lost-answers", "bad-day"].flatMap((name, n) => [
  [name, true, 2 * n + 1],
  [name, false, 2 * n + 2],
]);

// The order of the steps keeps clear of the driver's faults in ebs-csi-faults.test.ts: no volume is new or deleted
// while another detaches, an attachment outlasts the lag of reads, and no volume returns to a node.
test.concurrent.for(RUNS)(
  "on %s, with --batching=%s and random seed %i, what the driver reports is so",
  async ([name, batching, randomSeed], { start, driver, expect }) => {
    const cloud = await start({ seed: mix(name), randomSeed, clock: "real", startTime: undefined });
    const { csi } = await driver(cloud, { flags: [`--batching=${batching}`] });
    const { instances, settings } = await cloud.admin.state();
    const nodes = instances.map(({ id }) => id);

    const created = await Promise.all(
      CLAIMS.map((name) => retried((options) => csi.createVolume({ name, zone: cloud.zone }, options))),
    );
    const volumes = created.map(({ volumeId }) => volumeId);
    const expectOneVolumeForEachClaim = async () =>
      expect((await trueVolumes(cloud)).map(({ tags, id, state }) => [tags.CSIVolumeName, id, state]).sort()).toEqual(
        CLAIMS.map((claim, n) => [claim, volumes[n], "available"]),
      );
    await expectOneVolumeForEachClaim();

    await Promise.all(
      volumes.map(async (volume, n) => {
        for (const node of n % 2 ? nodes : nodes.toReversed()) {
          const device = await retried((options) => csi.publish(volume, node, options));
          expect(await trueAttachment(cloud, volume)).toMatchObject({ instance: node, device, state: "attached" });
          await sleep(STALE_MS);
          await retried((options) => csi.unpublish(volume, node, options));
          expect(await trueAttachment(cloud, volume)).toBeUndefined();
        }
      }),
    );
    await cloud.settle();
    await expectOneVolumeForEachClaim();

    await Promise.all(volumes.map((volume) => retried((options) => csi.deleteVolume(volume, options))));
    await cloud.settle();
    expect(await trueVolumes(cloud)).toEqual([]);

    expect((await cloud.admin.faults()).faults.filter(({ hits }) => hits === 0)).toEqual([]);
    const { requests } = await cloud.admin.requests();
    expect(requests.some(({ errorCode }) => errorCode === "RequestLimitExceeded")).toBe(settings.throttling !== "off");
  },
);
