import { describe, expect, test } from "vitest";
import {
  describeInstanceType,
  findInstanceType,
  instanceTypeNames,
  isOffered,
} from "../../src/cloud/catalogue/instance-types.ts";
import { findRegion, findZone, findZoneById, regions } from "../../src/cloud/catalogue/regions.ts";

const regionWithoutOfferings = "mx-central-1";
const allTypes = instanceTypeNames(regionWithoutOfferings);

describe("regions", () => {
  test.each([
    ["us-east-1", "abcdef"],
    ["us-east-2", "abc"],
    ["us-west-1", "ab"],
    ["us-west-2", "abcd"],
    ["ap-northeast-1", "acd"],
    ["ca-central-1", "abd"],
    ["ap-east-2", "abc"],
  ])("%s has the zones %s", (name, letters) => {
    expect(findRegion(name).zones.map((zone) => zone.name)).toEqual([...letters].map((letter) => name + letter));
  });

  test("us-east-1 is as recorded", () => {
    const region = findRegion("us-east-1");
    expect(region).toMatchObject({
      longName: "US East (N. Virginia)",
      optIn: false,
      geography: "United States of America",
      subGeography: "Virginia",
    });
    expect(region.zones.map((zone) => zone.id)).toEqual([6, 1, 2, 4, 3, 5].map((digit) => `use1-az${digit}`));
  });

  test("regions and zones are sorted, and each zone is found by its name and its id", () => {
    for (const list of [regions, ...regions.map((region) => region.zones)]) {
      const names = list.map((entry) => entry.name);
      expect(names).toEqual(names.toSorted());
    }
    for (const zone of regions.flatMap((region) => region.zones)) {
      expect(findZone(zone.name)).toBe(zone);
      expect(findZoneById(zone.id)).toBe(zone);
      expect(findRegion(zone.region).zones).toContain(zone);
      // The offerings name a zone by the last digit of its id.
      expect(zone.id).toMatch(/^[a-z]+\d-az\d$/);
    }
  });

  test("only the 17 regions from before March 2019 need no opt-in", () => {
    expect(regions.filter((region) => !region.optIn)).toHaveLength(17);
    expect(findRegion("ap-northeast-3").optIn).toBe(false);
    expect(findRegion("af-south-1").optIn).toBe(true);
  });
});

describe("instance types", () => {
  test.each([
    ["metal", "dedicated", 39, "m7i.metal-24xl i7i.metal-24xl"],
    ["metal", "shared", 10, "mac2.metal"],
    ["metal", "shared", 16, "mac1.metal"],
    ["metal", "shared", 31, "m5.metal m6i.metal"],
    ["nitro", "dedicated", 28, "p4d.24xlarge"],
    ["nitro", "dedicated", 32, "m7i.large m7i.xlarge m7i-flex.large m7a.large c7i.large r7i.large m8g.large"],
    ["nitro", "dedicated", 48, "m7i.16xlarge"],
    ["nitro", "dedicated", 64, "m7i.24xlarge p5.48xlarge"],
    ["nitro", "dedicated", 128, "m7i.48xlarge c8gn.48xlarge"],
    ["nitro", "shared", 3, "d3.8xlarge d3en.12xlarge"],
    ["nitro", "shared", 9, "g5.48xlarge"],
    ["nitro", "shared", 11, "inf1.24xlarge"],
    ["nitro", "shared", 19, "i3en.24xlarge"],
    ["nitro", "shared", 23, "m5d.24xlarge"],
    ["nitro", "shared", 25, "m5d.4xlarge g4dn.xlarge"],
    ["nitro", "shared", 26, "m5d.large c5d.large m6id.large i4i.large"],
    ["nitro", "shared", 27, "t3.micro t3.medium t3.large t3a.medium t4g.medium m5.large m5.xlarge"],
    ["nitro", "shared", 27, "m5.2xlarge m5.4xlarge c5.large c5.xlarge r5.large r5.xlarge m6i.large"],
    ["nitro", "shared", 27, "m6i.xlarge m6a.large m6g.large c6i.large r6i.large m7g.large c7g.large"],
    ["xen", "shared", 39, "m1.small m3.medium c3.large"],
    ["xen", "shared", 40, "t2.micro t2.medium m4.large m4.xlarge c4.large r4.large i3.large"],
    ["xen", "shared", 40, "d2.xlarge"],
  ])("%s with a %s limit of %i: %s", (platform, limitType, limit, names) => {
    for (const name of names.split(" ")) {
      expect(findInstanceType(name)).toMatchObject({
        name,
        hypervisor: platform === "xen" ? "xen" : "nitro",
        bareMetal: platform === "metal",
        maxAttachments: limit,
        sharesSlots: platform !== "xen" && limitType === "shared",
      });
      const answer = describeInstanceType(name);
      expect(answer.Hypervisor).toBe(platform === "metal" ? undefined : platform);
      expect(answer.EbsInfo).toMatchObject({ MaximumEbsAttachments: limit, AttachmentLimitType: limitType });
    }
  });

  test("no recent bare-metal type shares its slots, though AWS has called some of them shared", () => {
    const recent = allTypes.filter((name) => name.includes(".metal-"));
    expect(recent).toEqual(expect.arrayContaining(["i7i.metal-24xl", "m8a.metal-48xl", "x8i.metal-96xl"]));
    expect(recent.filter((name) => findInstanceType(name).sharesSlots)).toEqual([]);
  });

  test("a type carries its processors, interfaces and disks", () => {
    expect(findInstanceType("m5d.large")).toEqual({
      name: "m5d.large",
      hypervisor: "nitro",
      bareMetal: false,
      architectures: ["x86_64"],
      maxAttachments: 26,
      sharesSlots: true,
      ebsCards: 1,
      ebsOptimized: "default",
      maxInterfaces: 3,
      addressesPerInterface: 10,
      vcpus: 2,
      cores: 1,
      threadsPerCore: 2,
      burstable: false,
      instanceStoreDisks: 1,
    });
    expect(findInstanceType("t2.micro")).toMatchObject({ burstable: true, ebsOptimized: "unsupported" });
    expect(findInstanceType("c8gn.48xlarge")).toMatchObject({ architectures: ["arm64"], ebsCards: 2 });
  });

  test("every type's full answer agrees with its summary", () => {
    expect(allTypes.length).toBeGreaterThan(1400);
    for (const name of allTypes) {
      const type = findInstanceType(name);
      const answer = describeInstanceType(name);
      expect(answer).not.toHaveProperty("like");
      expect("InstanceStorageInfo" in answer).toBe(type.instanceStoreDisks > 0);
      expect(answer).toMatchObject({
        InstanceType: name,
        BareMetal: type.bareMetal,
        EbsInfo: { MaximumEbsAttachments: type.maxAttachments },
        NetworkInfo: { MaximumNetworkInterfaces: type.maxInterfaces },
        VCpuInfo: { DefaultVCpus: type.cores * type.threadsPerCore },
      });
    }
  });
});

describe("offerings", () => {
  test("they follow the zone id, whatever its letter", () => {
    const zonesOffering = (type) =>
      findRegion("us-east-1")
        .zones.filter((zone) => isOffered(type, zone))
        .map((zone) => zone.id)
        .sort();
    expect(zonesOffering("m5.large")).toEqual(["use1-az1", "use1-az2", "use1-az4", "use1-az5", "use1-az6"]);
    expect(zonesOffering("t2.micro")).toHaveLength(6);
    expect(allTypes.filter((type) => isOffered(type, findZone("us-east-1a")))).toHaveLength(1403);
  });

  test.each([
    ["m6i.large", "us-west-1"],
    ["m4.large", "us-west-2a"],
    ["m5.4xlarge", "us-east-2"],
  ])("%s, which an incident needs, is offered in %s", (type, place) => {
    for (const zone of findRegion(place)?.zones ?? [findZone(place)]) expect(isOffered(type, zone)).toBe(true);
  });

  test("a region lists, sorted, what its zones offer", () => {
    for (const { name, zones } of regions) {
      expect(instanceTypeNames(name)).toEqual(
        allTypes.filter((type) => zones.some((zone) => isOffered(type, zone))).sort(),
      );
    }
    expect(instanceTypeNames("eu-north-1")).not.toContain("m4.large");
  });

  test("every type is offered in a region whose offerings are known", () => {
    const lists = regions.map((region) => instanceTypeNames(region.name));
    expect(new Set(lists.filter((list) => list.length < allTypes.length).flat())).toEqual(new Set(allTypes));
  });
});

test.each(["", "m5.nonsense", "us-east-1z", "us-gov-west-1", "cn-north-1", "constructor", "__proto__"])(
  "%j names nothing",
  (name) => {
    for (const find of [findRegion, findZone, findZoneById, findInstanceType, describeInstanceType])
      expect(find(name)).toBeUndefined();
    expect(isOffered(name, findZone("us-east-1a"))).toBe(false);
    expect(isOffered(name, findZone(`${regionWithoutOfferings}a`))).toBe(false);
  },
);
