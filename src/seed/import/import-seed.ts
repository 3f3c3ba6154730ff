import { findZone } from "../../cloud/catalogue/regions.ts";
import { Cloud } from "../../cloud/cloud.ts";
import { Faults } from "../../faults/faults.ts";
import { InputError } from "../../input/input-error.ts";
import { validate } from "../../input/validate.ts";
import { openStore } from "../../store/open-store.ts";
import { loadSeed } from "../load-seed.ts";
import { type Seed, seedSchema } from "../seed-schema.ts";
import { instanceEntries } from "./instance-entries.ts";
import { inventoryOf, type Source, type Warn } from "./inventory.ts";
import { mappedVolumes, volumeEntries } from "./volume-entries.ts";

/** A seed from the output of `aws ec2 describe-instances` and `describe-volumes`. It is known to load. */
export function importSeed(sources: Source[], warn: Warn): Seed {
  const found = inventoryOf(sources, warn);
  const instances = instanceEntries(found.instances, warn);
  const kept = new Set(instances.map((it) => it.id));
  const mapped = mappedVolumes(
    found.instances.filter((it) => kept.has(it.InstanceId)),
    found.volumes,
    warn,
  );
  const volumes = volumeEntries([...found.volumes, ...mapped], instances, warn);
  const [region, ...others] = new Set([...instances, ...volumes].map((it) => findZone(it.zone)?.region));
  if (!region) throw new InputError("there is no instance or volume to import");
  if (others.length > 0) warn(`the input spans several regions; requests that name none go to ${region}`);
  const seed = { region, instances, volumes };
  checkLoads(seed);
  return seed;
}

function checkLoads(seed: Seed): void {
  const store = openStore();
  try {
    const cloud = new Cloud(store, "123456789012");
    store.transaction(() => loadSeed(cloud, new Faults(cloud, []), validate(seedSchema, seed, "seed")));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The user has the ids before them, and no seed in which to count entries.
    const cause = error.message.replace(
      /\b(instances|volumes)\[(\d+)\]/g,
      (place, list: "instances" | "volumes", i: string) => seed[list]?.[Number(i)]?.id ?? place,
    );
    throw new InputError(`ec2sim cannot model the input: ${cause}`);
  } finally {
    store.close();
  }
}
