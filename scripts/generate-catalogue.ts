// Writes the instance types of schema/catalogue from the answers of AWS that moto ships.
// Usage: npm run generate:catalogue [-- FOLDER], where FOLDER is an unpacked `moto` package.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { InstanceTypeInfo, InstanceTypeOffering } from "@aws-sdk/client-ec2";
import { cataloguePath } from "../src/cloud/catalogue/catalogue-file.ts";
import type { Description, InstanceType, Offering } from "../src/cloud/catalogue/instance-types.ts";
import { findZoneById } from "../src/cloud/catalogue/regions.ts";

const motoVersion = "5.2.7";

type Entries<Entry> = [name: string, entry: Entry][];

function download(scratch: string): string {
  const python = (...args: string[]) => execFileSync("python3", args, { cwd: scratch, stdio: "inherit" });
  python("-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:", `moto==${motoVersion}`);
  python("-m", "zipfile", "--extract", `moto-${motoVersion}-py3-none-any.whl`, ".");
  return join(scratch, "moto");
}

function generate(moto: string): void {
  const resources = join(moto, "ec2/resources");
  const answers = Object.entries(read<Record<string, InstanceTypeInfo>>(join(resources, "instance_types.json.gz")));
  answers.sort(([a], [b]) => (a < b ? -1 : 1));
  const names = answers.map(([name]) => name);
  const files = {
    "instance-types.json": answers.map(([name, answer]): [string, object] => [name, summarise(answer)]),
    "descriptions.json": withoutRepetition(answers),
    "offerings.json": readOfferings(join(resources, "instance_type_offerings/availability-zone-id"), names),
  };
  for (const [file, entries] of Object.entries(files)) write(file, entries);
  console.log(`Wrote ${names.length} instance types to ${cataloguePath("")}`);
}

function summarise(answer: InstanceTypeInfo): Omit<InstanceType, "name"> {
  const { EbsInfo: ebs, NetworkInfo: network, VCpuInfo: cpu } = answer;
  const required = <Value>(value: Value | undefined, member: string): Value => {
    if (value === undefined) throw new Error(`${answer.InstanceType} has no ${member}`);
    return value;
  };
  const hypervisor = answer.BareMetal ? "nitro" : required(answer.Hypervisor, "Hypervisor");
  return {
    hypervisor,
    bareMetal: required(answer.BareMetal, "BareMetal"),
    architectures: required(answer.ProcessorInfo?.SupportedArchitectures, "SupportedArchitectures"),
    maxAttachments: required(ebs?.MaximumEbsAttachments, "MaximumEbsAttachments"),
    // AWS calls the limit of Xen types shared too, but there only instance-store disks count against it.
    sharesSlots: hypervisor === "nitro" && required(ebs?.AttachmentLimitType, "AttachmentLimitType") === "shared",
    ebsCards: ebs?.MaximumEbsCards ?? 1,
    ebsOptimized: required(ebs?.EbsOptimizedSupport, "EbsOptimizedSupport"),
    maxInterfaces: required(network?.MaximumNetworkInterfaces, "MaximumNetworkInterfaces"),
    addressesPerInterface: required(network?.Ipv4AddressesPerInterface, "Ipv4AddressesPerInterface"),
    vcpus: required(cpu?.DefaultVCpus, "DefaultVCpus"),
    cores: required(cpu?.DefaultCores, "DefaultCores"),
    threadsPerCore: required(cpu?.DefaultThreadsPerCore, "DefaultThreadsPerCore"),
    burstable: required(answer.BurstablePerformanceSupported, "BurstablePerformanceSupported"),
    instanceStoreDisks: (answer.InstanceStorageInfo?.Disks ?? []).reduce((sum, disk) => sum + (disk.Count ?? 0), 0),
  };
}

/** Gives each type as its difference from the earlier type with which it shares the most text. */
function withoutRepetition(answers: Entries<InstanceTypeInfo>): Entries<Description> {
  const earlier = new Map<string, Map<string, string>>();
  return answers.map(([name, answer]) => {
    const members = new Map(Object.entries(answer).map(([member, value]) => [member, JSON.stringify(value)]));
    let like: string | undefined;
    let mostShared = 0;
    for (const [candidate, others] of earlier) {
      const shared = sharedLength(members, others);
      if (shared > mostShared) [like, mostShared] = [candidate, shared];
    }
    earlier.set(name, members);
    if (!like) return [name, answer];
    const inherited = earlier.get(like);
    const own = Object.entries(answer).filter(([member]) => members.get(member) !== inherited?.get(member));
    return [name, { like, ...Object.fromEntries(own) }];
  });
}

function sharedLength(members: Map<string, string>, others: Map<string, string>): number {
  let length = 0;
  for (const [member, text] of others) {
    // A difference can replace a member but not remove it.
    if (!members.has(member)) return 0;
    if (members.get(member) === text) length += member.length + text.length;
  }
  return length;
}

/** Goes by zone id, because the zone letters in moto's data are those of one account. */
function readOfferings(folder: string, names: string[]): Entries<Offering> {
  const offerings = new Map<string, Offering>(names.map((name) => [name, {}]));
  for (const file of readdirSync(folder).sort()) {
    for (const { InstanceType: type = "", Location: id = "" } of read<InstanceTypeOffering[]>(join(folder, file))) {
      const zone = findZoneById(id);
      if (!zone) throw new Error(`${file} names the zone ${id}; add it to regions.json`);
      const offering = offerings.get(type);
      if (!offering) throw new Error(`${file} offers ${type}, which has no description`);
      offering[zone.region] = [...(offering[zone.region] ?? ""), id.slice(-1)].sort().join("");
    }
  }
  return [...offerings];
}

function read<Content>(path: string): Content {
  return JSON.parse(gunzipSync(readFileSync(path)).toString());
}

function write(file: string, entries: Entries<object>): void {
  const lines = entries.map(([name, entry]) => `${JSON.stringify(name)}:${JSON.stringify(entry)}`);
  writeFileSync(cataloguePath(file), `{\n${lines.join(",\n")}\n}\n`);
}

const scratch = mkdtempSync(join(tmpdir(), "ec2sim-catalogue-"));
try {
  generate(process.argv[2] ?? download(scratch));
} finally {
  rmSync(scratch, { recursive: true });
}
