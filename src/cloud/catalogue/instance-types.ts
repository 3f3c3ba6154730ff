import type { InstanceTypeInfo } from "@aws-sdk/client-ec2";
import { catalogueFile } from "./catalogue-file.ts";
import type { Zone } from "./regions.ts";

/** What the model needs to know of an instance type. */
export interface InstanceType {
  name: string;
  /** Bare metal counts as Nitro. */
  hypervisor: "xen" | "nitro";
  bareMetal: boolean;
  architectures: string[];
  /** Volumes, the root included. AWS has already taken off the first interface and the instance-store disks. */
  maxAttachments: number;
  /** Whether each network interface beyond the first takes a volume's slot. */
  sharesSlots: boolean;
  ebsCards: number;
  ebsOptimized: "default" | "supported" | "unsupported";
  maxInterfaces: number;
  /** IPv4 addresses. */
  addressesPerInterface: number;
  vcpus: number;
  cores: number;
  threadsPerCore: number;
  burstable: boolean;
  instanceStoreDisks: number;
}

/** The members in which AWS's answer differs from its answer for the type named in `like`. */
export type Description = InstanceTypeInfo & { like?: string };

/** By region, the last digit of each zone id that offers a type: `"13"` stands for `-az1` and `-az3`. */
export type Offering = Record<string, string>;

const types = catalogueFile<Omit<InstanceType, "name">>("instance-types.json");
const descriptions = catalogueFile<Description>("descriptions.json");
const offerings = catalogueFile<Offering>("offerings.json");
const described = new Map<string, InstanceTypeInfo>();
const found = new Map<string, InstanceType>();
let surveyedRegions: Set<string> | undefined;

export function findInstanceType(name: string): InstanceType | undefined {
  const type = found.has(name) ? undefined : types().get(name);
  if (type) found.set(name, { name, ...type });
  return found.get(name);
}

/** The types that a region offers, sorted; every type where the region's offerings are not known. */
export function instanceTypeNames(region: string): string[] {
  const names = [...types().keys()];
  return isSurveyed(region) ? names.filter((name) => offerings().get(name)?.[region]) : names;
}

/** A zone whose offerings are not known offers every type that exists. */
export function isOffered(type: string, zone: Zone): boolean {
  if (!isSurveyed(zone.region)) return types().has(type);
  return offerings().get(type)?.[zone.region]?.includes(zone.id.slice(-1)) ?? false;
}

/** AWS's answer to DescribeInstanceTypes. It is shared between calls and must not be changed. */
export function describeInstanceType(name: string): InstanceTypeInfo | undefined {
  const description = descriptions().get(name);
  if (!description || described.has(name)) return described.get(name);
  const { like, ...members } = description;
  described.set(name, like ? { ...describeInstanceType(like), ...members } : members);
  return described.get(name);
}

function isSurveyed(region: string): boolean {
  surveyedRegions ??= new Set([...offerings().values()].flatMap(Object.keys));
  return surveyedRegions.has(region);
}
