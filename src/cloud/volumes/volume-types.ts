import { AwsError, invalidCombination, invalidParameter, invalidValue } from "../aws-error.ts";

export const VOLUME_TYPES = ["gp2", "gp3", "io1", "io2", "st1", "sc1", "standard"] as const;
export type VolumeType = (typeof VOLUME_TYPES)[number];

interface Limits {
  size: [min: number, max: number];
  /** Where IOPS can be set. Without a baseline they must be; with one, less is raised to it. */
  iops?: { max: number; perGiB: number; baseline?: number };
  throughput?: { max: number; perIops: number; baseline: number };
  multiAttach?: true;
  notBootable?: true;
}

const MIN_IOPS = 100;

const limits: Record<VolumeType, Limits> = {
  gp2: { size: [1, 16_384] },
  gp3: {
    size: [1, 65_536],
    iops: { max: 80_000, perGiB: 500, baseline: 3000 },
    throughput: { max: 2000, perIops: 0.25, baseline: 125 },
  },
  io1: { size: [4, 16_384], iops: { max: 64_000, perGiB: 50 }, multiAttach: true },
  io2: { size: [4, 65_536], iops: { max: 256_000, perGiB: 1000 }, multiAttach: true },
  st1: { size: [125, 16_384], notBootable: true },
  sc1: { size: [125, 16_384], notBootable: true },
  standard: { size: [1, 1024] },
};

/** A volume's type with its size in GiB, its IOPS and its throughput in MiB/s. */
export interface Capacity {
  type: VolumeType;
  size: number;
  iops?: number;
  throughput?: number;
}

export function volumeTypeNamed(name: string | undefined): VolumeType {
  const type = VOLUME_TYPES.find((it) => it === (name || "gp2").toLowerCase());
  if (!type) throw new AwsError("UnknownVolumeType", `Unsupported volume type '${name}' for volume creation. `);
  return type;
}

export const isBootable = (type: VolumeType) => !limits[type].notBootable;

export const hasSettableIops = (type: VolumeType) => limits[type].iops !== undefined;

/** The least that can be asked for of a type, for one who asks for nothing in particular. */
export function leastCapacity(type: VolumeType): Capacity {
  const { size, iops } = limits[type];
  return { type, size: size[0], iops: iops && !iops.baseline ? MIN_IOPS : undefined };
}

export function checkMultiAttach(type: VolumeType): void {
  if (!limits[type].multiAttach) {
    throw invalidCombination(`The parameter multi-attach-enabled is not supported for ${type} volumes.`);
  }
}

/**
 * What AWS grants for a request, with the type's defaults. The order of the checks is AWS's, and the EBS CSI driver
 * depends on it: it learns a type's ceiling from the refusal of 4 GiB with far too many IOPS.
 */
export function grantCapacity(asked: Capacity): Capacity {
  checkParameters(asked);
  checkSize(asked);
  const iops = grantIops(asked);
  return { type: asked.type, size: asked.size, iops, throughput: grantThroughput(asked, iops ?? 0) };
}

function checkParameters({ type, size, iops, throughput }: Capacity): void {
  const positive = "Value must be a positive integer.";
  if (size < 1) throw invalidParameter("size", size, positive);
  if (iops !== undefined && iops < 0) throw invalidParameter("iops", iops, positive);
  if (throughput !== undefined && throughput < 0) throw invalidParameter("throughput", throughput, positive);

  const limit = limits[type];
  if (iops !== undefined && !limit.iops) {
    throw invalidCombination(`The parameter iops is not supported for ${type} volumes.`);
  }
  if (throughput !== undefined && !limit.throughput) {
    throw invalidCombination(`The throughput parameter is not supported for ${type} volumes.`);
  }
  if (iops === undefined && limit.iops && !limit.iops.baseline) {
    throw invalidCombination(`The parameter iops must be specified for ${type} volumes.`);
  }
}

function checkSize({ type, size }: Capacity): void {
  const [min, max] = limits[type].size;
  if (size < min) {
    throw invalidValue(
      `The volume size is invalid for ${type} volumes: ${size} GiB. ${type} volumes must be at least ${min} GiB in size. Please specify a volume size above the minimum limit.`,
    );
  }
  if (size > max) throw invalidValue(`Volume of ${size}GiB is too large for volume type ${type}; maximum is ${max}GiB`);
}

function grantIops({ type, size, iops }: Capacity): number | undefined {
  if (type === "gp2") return Math.min(Math.max(3 * size, MIN_IOPS), 16_000);
  const limit = limits[type].iops;
  if (!limit || iops === undefined || iops === limit.baseline) return limit?.baseline;
  if (iops < MIN_IOPS) throw invalidValue(`Volume iops of ${iops} is too low; minimum is ${MIN_IOPS}.`);
  if (iops > limit.max) throw invalidValue(`Volume iops of ${iops} is too high; maximum is ${limit.max}.`);
  if (iops / size > limit.perGiB) {
    throw invalidValue(
      `Iops to volume size ratio of ${(iops / size).toFixed(6)} is too high; maximum is ${limit.perGiB}`,
    );
  }
  return Math.max(iops, limit.baseline ?? 0);
}

function grantThroughput({ type, throughput = 0 }: Capacity, iops: number): number | undefined {
  const limit = limits[type].throughput;
  if (!limit) return undefined;
  if (throughput > limit.max)
    throw invalidValue(`Volume throughput of ${throughput} is too high; maximum is ${limit.max}.`);
  if (throughput / iops > limit.perIops) {
    throw invalidValue(
      `Throughput (MiBps) to iops ratio of ${(throughput / iops).toFixed(6)} is too high; maximum is ${limit.perIops.toFixed(6)} MiBps per iops`,
    );
  }
  return Math.max(throughput, limit.baseline);
}
