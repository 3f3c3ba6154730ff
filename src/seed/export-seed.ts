import { isDeepStrictEqual } from "node:util";
import type { Attachment } from "../cloud/attachments/attachments.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { defaultAttributes, type Instance, profileNameOf } from "../cloud/instances/instance.ts";
import { hasSettableIops } from "../cloud/volumes/volume-types.ts";
import type { Volume } from "../cloud/volumes/volumes.ts";
import type { Faults } from "../faults/faults.ts";
import { DEFAULT_PROFILE } from "./load-instances.ts";
import type { Seed, SeedAttachment, SeedInstance, SeedVolume } from "./seed-schema.ts";

/** An account as a seed that gives the same instances and volumes again, root volumes included. */
export function exportSeed(cloud: Cloud, faults: Faults): Seed {
  // In the order of attachment, so that stalled ones queue again as they do now.
  const volumes = cloud.volumes.table.where(
    "true ORDER BY (SELECT max(position) FROM attachments WHERE volumeId = id), id",
  );
  return {
    region: cloud.homeRegion.get(),
    settings: cloud.settings.get(),
    instances: cloud.instances.table
      .where("true ORDER BY id")
      .all()
      .map((it) => instanceEntry(cloud, it)),
    volumes: volumes.all().map((it) => volumeEntry(cloud, it)),
    faults: faults.all().map((fault) => fault.spec),
  };
}

function instanceEntry(cloud: Cloud, instance: Instance): SeedInstance {
  const { id, type, zone, state, privateIp, imageId, rootDevice } = instance;
  const profile = profileNameOf(instance) ?? false;
  const { tokens, endpoint, tags } = instance.attributes.metadata;
  const metadata = { tokens, endpoint, tags };
  return {
    id,
    type,
    zone,
    state,
    privateIp,
    networkInterfaces: cloud.networkInterfaces.ofInstance(id).filter((it) => it.hasSlot).length || undefined,
    image: imageId,
    rootDevice,
    rootVolume: cloud.attachments.rootOf(instance) ? undefined : false,
    instanceProfile: profile === DEFAULT_PROFILE ? undefined : profile,
    metadata: isDeepStrictEqual({ ...defaultAttributes.metadata, ...metadata }, defaultAttributes.metadata)
      ? undefined
      : metadata,
    tags: tagsOf(cloud, id),
  };
}

function volumeEntry(cloud: Cloud, volume: Volume): SeedVolume {
  const { id, zone, state, type, size, throughput, kmsKeyId, snapshotId } = volume;
  const attachments = cloud.attachments.ofVolume(id).map(attachmentEntry);
  return {
    id,
    zone,
    state,
    type,
    size,
    iops: hasSettableIops(type) ? volume.iops : undefined,
    throughput,
    multiAttach: volume.multiAttach || undefined,
    encrypted: volume.encrypted || undefined,
    kmsKeyId,
    snapshotId,
    tags: tagsOf(cloud, id),
    attach: attachments.length > 1 ? attachments : attachments[0],
  };
}

function attachmentEntry({ instanceId, device, state, deleteOnTermination }: Attachment): SeedAttachment {
  return { instance: instanceId, device, state, deleteOnTermination };
}

function tagsOf(cloud: Cloud, id: string): Record<string, string> | undefined {
  const tags = cloud.tags.of(id);
  return tags.length > 0 ? Object.fromEntries(tags.map(({ key, value }) => [key, value])) : undefined;
}
