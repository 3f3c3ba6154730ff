import { expect } from "vitest";
import { buildFirst, manifest, test, whyUnscheduled } from "./cluster-fixtures.ts";

buildFirst();

/** Applies `web0` in 75 namespaces, and gives a function that counts what has come of it. */
async function seventyFiveSets(start, storageClass) {
  const { api, kubectl, pods, readyPods, volumes } = await start({ seed: "zone-imbalance", volumeLimit: 25 });
  await kubectl("apply", "-f", manifest(storageClass));
  for (let n = 1; n <= 75; n++) {
    await api.create("/api/v1/namespaces", { metadata: { name: `team-${n}` } });
    await kubectl("apply", "--validate=false", "-n", `team-${n}`, "-f", manifest("web0"));
  }
  return async () => {
    const zones = (await volumes()).map(({ AvailabilityZone }) => AvailabilityZone);
    return {
      perZone: ["a", "b", "c"].map((letter) => zones.filter((zone) => zone === `us-east-2${letter}`).length),
      ready: readyPods().length,
      noRoom: pods().filter((pod) => whyUnscheduled(pod)?.includes("exceed max volume count")).length,
    };
  };
}

test("with WaitForFirstConsumer, the volumes follow the pods and all 150 run", async ({ start }) => {
  const outcome = await seventyFiveSets(start, "gp3-wait-for-first-consumer");
  await expect.poll(outcome, { interval: 2000 }).toEqual({ perZone: [50, 50, 50], ready: 150, noRoom: 0 });
});

test("with Immediate, the claims' one name fills a zone and 50 pods never run", async ({ start }) => {
  const outcome = await seventyFiveSets(start, "gp3-immediate");
  await expect.poll(outcome, { interval: 2000 }).toEqual({ perZone: [50, 0, 75], ready: 100, noRoom: 25 });
});
