import * as z from "zod";
import { AwsError } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";
import type { Configuration } from "../volumes/modifications.ts";
import { type Capacity, VOLUME_TYPES, type VolumeType } from "../volumes/volume-types.ts";
import type { Volume } from "../volumes/volumes.ts";

const TIB = 1024;
const limit = z.int().min(0);
const byType = z.partialRecord(z.enum(VOLUME_TYPES), limit);

export const quotasSchema = z
  .strictObject({
    storageGiB: byType.describe("All volumes of a type in a region."),
    iops: z.partialRecord(z.enum(["io1", "io2"]), limit).describe("Provisioned IOPS of a type in a region."),
    modifyingGiB: byType.describe("Volumes of a type under modification at once."),
    snapshots: limit.describe("In a region."),
    pendingSnapshots: byType.describe("Of one volume, by its type."),
    snapshotCopies: limit.describe("Under way into a region at once."),
  })
  .partial();

type Quotas = z.output<typeof quotasSchema>;

/** The account's changes to AWS's defaults, unless quotas are off. */
function changedQuotas({ settings }: Cloud): Quotas | undefined {
  const { quotas } = settings.get();
  if (quotas === "off") return undefined;
  return quotas === "aws" ? {} : quotas;
}

/** The quotas in force for a type of volume. */
function quotasOf(cloud: Cloud, type: VolumeType) {
  const changed = changedQuotas(cloud);
  if (!changed) return undefined;
  return {
    storage: changed.storageGiB?.[type] ?? (type === "io2" ? 20 : 50) * TIB,
    iops: type === "io1" || type === "io2" ? (changed.iops?.[type] ?? (type === "io1" ? 300_000 : 100_000)) : Infinity,
    modifying: changed.modifyingGiB?.[type] ?? (type === "io2" ? 20 : 500) * TIB,
    pendingSnapshots: changed.pendingSnapshots?.[type] ?? (type === "st1" || type === "sc1" ? 1 : 5),
  };
}

const sum = ({ store }: Cloud, sql: string, ...values: string[]) =>
  store.query<{ sum?: number }>(sql).get(...values)?.sum ?? 0;

const inTiB = (gib: number) => (gib % TIB === 0 ? `${gib / TIB} TiB` : `${gib} GiB`);

const exceeded = (code: string, what: string) =>
  new AwsError(
    code,
    `You have exceeded your maximum ${what} in this region. Please contact AWS Support to request an Elastic Block Store service limit increase.`,
  );

/** Refuses new volumes, `times` of each, that the present region has no room for. */
export function checkVolumeQuotas(cloud: Cloud, volumes: Capacity[], times = 1): void {
  for (const type of new Set(volumes.map((volume) => volume.type))) {
    const total = (field: "size" | "iops") =>
      times * volumes.reduce((sum, volume) => sum + (volume.type === type ? (volume[field] ?? 0) : 0), 0);
    checkRoom(cloud, { type, size: total("size"), iops: total("iops") });
  }
}

/** An account that is over a quota, by a seed or a lowered limit, can still make changes that ask for no more. */
function checkRoom(cloud: Cloud, { type, size, iops = 0 }: Capacity, replaces?: Volume): void {
  const quotas = quotasOf(cloud, type);
  if (!quotas) return;
  const had = replaces?.type === type ? replaces : undefined;
  // A volume that is being modified counts as what it will be.
  const used = (field: string) =>
    sum(
      cloud,
      `SELECT sum(coalesce(m.target ->> '${field}', v.${field})) AS sum
       FROM volumes v LEFT JOIN volume_modifications m ON m.id = v.id AND m.state = 'modifying'
       WHERE v.region = ? AND coalesce(m.target ->> 'type', v.type) = ? AND v.id != ?`,
      cloud.region.name,
      type,
      replaces?.id ?? "",
    );
  if (size > (had?.size ?? 0) && used("size") + size > quotas.storage)
    throw exceeded("VolumeLimitExceeded", `${type} storage limit of ${inTiB(quotas.storage)}`);
  if (quotas.iops < Infinity && iops > (had?.iops ?? 0) && used("iops") + iops > quotas.iops) {
    throw exceeded("MaxIOPSLimitExceeded", `${type} IOPS limit of ${quotas.iops}`);
  }
}

export function checkModificationQuotas(cloud: Cloud, volume: Volume, target: Configuration): void {
  const quotas = quotasOf(cloud, target.type);
  if (!quotas) return;
  checkRoom(cloud, target, volume);
  const underWay = sum(
    cloud,
    "SELECT sum(target ->> 'size') AS sum FROM volume_modifications WHERE region = ? AND endTime IS NULL AND target ->> 'type' = ?",
    volume.region,
    target.type,
  );
  if (underWay + target.size > quotas.modifying) {
    throw exceeded(
      "VolumeModificationSizeLimitExceeded",
      `${target.type} storage modification limit of ${inTiB(quotas.modifying)}`,
    );
  }
}

function checkSnapshotRoom(cloud: Cloud, region: string): void {
  const { snapshots = 100_000 } = changedQuotas(cloud) ?? {};
  if (
    sum(cloud, "SELECT count(*) AS sum FROM snapshots WHERE region = ? AND ownerAlias IS NULL", region) >= snapshots
  ) {
    throw new AwsError("SnapshotLimitExceeded", "The maximum number of snapshots has been reached.");
  }
}

export function checkCopyQuotas(cloud: Cloud): void {
  const changed = changedQuotas(cloud);
  if (!changed) return;
  const region = cloud.region.name;
  checkSnapshotRoom(cloud, region);
  const { snapshotCopies: most = 20 } = changed;
  if (
    sum(cloud, "SELECT count(*) AS sum FROM snapshots WHERE region = ? AND copied AND state = 'pending'", region) >=
    most
  ) {
    throw new AwsError(
      "ResourceLimitExceeded",
      `Too many snapshot copies in progress. The limit is ${most} for this destination region.`,
    );
  }
}

export function checkSnapshotQuotas(cloud: Cloud, { id, region, type }: Volume): void {
  const quotas = quotasOf(cloud, type);
  if (!quotas) return;
  checkSnapshotRoom(cloud, region);
  if (
    sum(cloud, "SELECT count(*) AS sum FROM snapshots WHERE volumeId = ? AND state = 'pending'", id) >=
    quotas.pendingSnapshots
  ) {
    throw new AwsError(
      "ConcurrentSnapshotLimitExceeded",
      "Maximum allowed in-progress snapshots for a single volume exceeded.",
    );
  }
}
