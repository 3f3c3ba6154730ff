import { nameOf } from "../cloud/attachments/device-names.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { triggerEvent } from "../cloud/events/events.ts";
import type { Instance } from "../cloud/instances/instance.ts";
import type { Faults } from "../faults/faults.ts";
import { enterState, loadInstances } from "./load-instances.ts";
import { attachmentsOf, isUnderWay, loadAttachment, loadVolumes } from "./load-volumes.ts";
import { at, inZone } from "./seed-entry.ts";
import type { Seed, SeedAttachment } from "./seed-schema.ts";

/** The ids of what a seed made, in its order. Root volumes and an instance's own `volumes` are not listed. */
export interface Loaded {
  instances: string[];
  volumes: string[];
  faults: string[];
}

/** Adds a seed's settings, resources, events and faults to an account. Run it in a transaction: it may throw half-way. */
export function loadSeed(cloud: Cloud, faults: Faults, seed: Seed): Loaded {
  const { store, resources } = cloud;
  const { instances = [], volumes = [] } = seed;
  const entries = [...instances, ...volumes, ...instances.flatMap((it) => it.volumes ?? [])];
  resources.reserved = new Set(entries.flatMap((entry) => entry.id ?? []));
  try {
    faults.throttle.check(seed.settings?.throttling);
    cloud.changeSettings(seed.settings ?? {});
    const loaded = store.changes.because({ kind: "seed", name: "seed" }, () => loadResources(cloud, seed));
    store.changes.seal();
    for (const [i, event] of seed.events?.entries() ?? []) at(`events[${i}]`, () => triggerEvent(cloud, event));
    return { ...loaded, faults: (seed.faults ?? []).map((spec, i) => at(`faults[${i}]`, () => faults.add(spec).id)) };
  } finally {
    resources.reserved = new Set();
  }
}

function loadResources(cloud: Cloud, { instances = [], volumes = [] }: Seed): Omit<Loaded, "faults"> {
  const claims = volumes
    .flatMap(attachmentsOf)
    .flatMap((it) => (it.device ? `${it.instance}/${nameOf(it.device)}` : []));
  const claimedAddresses = new Set(instances.flatMap((it) => it.privateIp ?? []));
  const surroundings = { instances, claimedNames: new Set(claims), claimedAddresses };
  // Those that ask for an address go first, so that no other is given it by chance.
  const launched = [...instances.entries()]
    .sort(([, a], [, b]) => Number(!a.privateIp) - Number(!b.privateIp))
    .map(([i, entry]) => ({
      i,
      entry,
      made: at(`instances[${i}]`, () =>
        inZone(cloud, entry.zone, (zone) => loadInstances(cloud, zone, entry, surroundings)),
      ),
    }))
    .sort((a, b) => a.i - b.i);
  for (const { entry, made } of launched) for (const instance of made) enterState(cloud, instance, entry.state);

  const created = volumes.map((entry, i) => ({
    i,
    entry,
    made: at(`volumes[${i}]`, () => inZone(cloud, entry.zone, (zone) => loadVolumes(cloud, zone, entry))),
  }));
  const attachments = created.flatMap(({ i, entry, made }) =>
    made.flatMap((volume) =>
      attachmentsOf(entry).map((attach) => ({ i, volume, attach, isOneOfMany: Array.isArray(entry.attach) })),
    ),
  );
  // Instance by instance, each is read once.
  const byInstance = (a: SeedAttachment, b: SeedAttachment) =>
    Number(a.instance > b.instance) - Number(a.instance < b.instance);
  attachments.sort((a, b) => turnOf(a.attach) - turnOf(b.attach) || byInstance(a.attach, b.attach));
  let instance: Instance | undefined;
  for (const { i, volume, attach, isOneOfMany } of attachments) {
    if (instance?.id !== attach.instance) instance = cloud.instances.table.get(attach.instance);
    const present = isOneOfMany ? cloud.volumes.known(volume.id) : volume;
    at(`volumes[${i}].attach`, () => loadAttachment(cloud, present, instance, attach, surroundings.claimedNames));
  }
  return {
    instances: launched.flatMap(({ made }) => made.map(({ id }) => id)),
    volumes: created.flatMap(({ made }) => made.map(({ id }) => id)),
  };
}

/** Attachments under way come last, since they may be the ones without a slot: those that end, then those that begin. */
const turnOf = (attach: SeedAttachment) => Number(isUnderWay(attach)) + Number(attach.state === "attaching");
