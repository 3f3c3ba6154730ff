import { beforeAll, describe, vi } from "vitest";
import { buildDriver } from "../../examples/clients/ebs-csi-driver.ts";
import { hasGo } from "../../examples/clients/go-program.ts";
import { retried } from "../../examples/clients/sidecar-retries.ts";
import { test as base, buildDriverFirst } from "./driver-fixtures.ts";
import { LOST_NODE, NODE, OTHER_VOLUME, recipe, trueAttachment, VOLUME } from "./ebs-csi-recipes.ts";

buildDriverFirst();
vi.setConfig({ maxConcurrency: 8 });

const programs = { "v1.54.0": process.env.EBS_CSI_V1_54_0, "v1.55.0": process.env.EBS_CSI_V1_55_0 };
beforeAll(async () => {
  if (!hasGo) return;
  for (const release of ["v1.53.0", "v1.63.0"]) programs[release] = await buildDriver(`ebs-csi-${release}`);
});

const test = base.extend({
  /** Starts a release of the driver on a recipe. */
  run: async ({ world, driver, skip }, use) => {
    await use(async (release, name) => {
      skip(!programs[release], `EBS_CSI_${release.toUpperCase().replaceAll(".", "_")} does not name a build`);
      const cloud = await world(recipe(name));
      const { csi } = await driver(cloud, { program: programs[release], flags: ["--batching"] });
      return { cloud, csi };
    });
  },
});

const publishWithRetries = (csi) =>
  retried((options) => csi.publish(VOLUME, NODE, options), { attempts: 6, timeoutMs: 5000 });

/** Three times, publishes to the lost node and the healthy one at once. Gives the calls' gRPC codes. */
async function sharedBatches(cloud, csi) {
  await cloud.advance("2h");
  await csi.probe(); // Connects first, so that both calls fall in one batch.
  const rounds = [];
  for (let round = 0; round < 3; round++) {
    const outcomes = await Promise.allSettled([csi.publish(OTHER_VOLUME, LOST_NODE), csi.publish(VOLUME, NODE)]);
    rounds.push(outcomes.map(({ reason }) => reason?.code ?? "OK"));
  }
  return rounds;
}

const changes = async ({ admin }) =>
  (await admin.requests({ action: "*tachVolume" })).requests.map(({ action }) => action);

describe.concurrent("the fixes of v1.55.0", () => {
  for (const release of ["v1.53.0", "v1.54.0"]) {
    test(`stuck-attachment: ${release} never recovers`, async ({ run, expect }) => {
      const { cloud, csi } = await run(release, "stuck-attachment");

      await expect(publishWithRetries(csi)).rejects.toThrow(/deadline|already exists/i);
      expect(await changes(cloud)).toEqual(["AttachVolume"]);
      expect(await trueAttachment(cloud, VOLUME)).toMatchObject({ state: "attaching" });
    });

    test(`poisoned-batch: ${release} fails the healthy node every time`, async ({ run, expect }) => {
      const { cloud, csi } = await run(release, "poisoned-batch");

      expect(await sharedBatches(cloud, csi)).toEqual(Array(3).fill(["NOT_FOUND", "NOT_FOUND"]));
      expect(await trueAttachment(cloud, VOLUME)).toBeUndefined();
    });
  }

  for (const release of ["v1.55.0", "v1.63.0"]) {
    test(`stuck-attachment: ${release} detaches, and attaches again`, async ({ run, expect }) => {
      const { cloud, csi } = await run(release, "stuck-attachment");

      const device = await publishWithRetries(csi);
      expect(await changes(cloud)).toEqual(["AttachVolume", "DetachVolume", "AttachVolume"]);
      expect(await trueAttachment(cloud, VOLUME)).toMatchObject({ device, state: "attached" });
    });

    test(`poisoned-batch: ${release} fails the healthy node once`, async ({ run, expect }) => {
      const { cloud, csi } = await run(release, "poisoned-batch");

      expect(await sharedBatches(cloud, csi)).toEqual([
        ["INTERNAL", "INTERNAL"],
        ["NOT_FOUND", "OK"],
        ["NOT_FOUND", "OK"],
      ]);
      expect(await trueAttachment(cloud, VOLUME)).toMatchObject({ state: "attached" });
    });
  }
});
