import { fileURLToPath } from "node:url";
import { test } from "../support/fixtures.ts";
import type { TestCloud } from "../support/test-cloud.ts";

export const COOKBOOK = fileURLToPath(new URL("../../examples/cookbook/", import.meta.url));

/** The ids that all recipes use. */
export const NODE = "i-0aaaaaaaaaaaaaaaa";
export const OTHER_NODE = "i-0bbbbbbbbbbbbbbbb";
export const VOLUME = "vol-01111111111111111";
export const OTHER_VOLUME = "vol-02222222222222222";

/** What is so, from the admin API, which no fault touches. */
function truthOf({ admin }: TestCloud) {
  const volumes = async () => (await admin.state()).volumes;
  const instances = async () => (await admin.state()).instances;
  return {
    volumes,
    instances,
    volume: async (id) => (await volumes()).find((volume) => volume.id === id),
    instance: async (id) => (await instances()).find((instance) => instance.id === id),
    requests: async (action) => (await admin.requests({ action })).requests,
    /** The error code of each request for an action, else its status. */
    outcomes: async (action) => (await admin.requests({ action })).requests.map((it) => it.errorCode ?? it.status),
  };
}

/** A test on a server that starts from the recipe's file. */
export function recipe(
  name: string,
  story: string,
  play: (cloud: TestCloud, truth: ReturnType<typeof truthOf>) => Promise<void>,
) {
  test(`${name}: ${story}`, async ({ start }) => {
    const cloud = await start({ seed: `${COOKBOOK}${name}.yaml` });
    await play(cloud, truthOf(cloud));
  });
}
