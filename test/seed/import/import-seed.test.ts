import { expect } from "vitest";
import { importSeed } from "../../../src/seed/import/import-seed.ts";
import { test } from "../../support/fixtures.ts";

const zone = "us-east-1a";
const node = {
  InstanceId: "i-0000000a",
  InstanceType: "m5.large",
  Placement: { AvailabilityZone: zone },
  State: { Name: "stopped" },
  RootDeviceName: "/dev/xvda",
  BlockDeviceMappings: [{ DeviceName: "/dev/xvda", Ebs: { VolumeId: "vol-0000000a", Status: "attached" } }],
};
const stray = {
  VolumeId: "vol-0000000b",
  AvailabilityZone: zone,
  VolumeType: "gp2",
  Size: 9,
  Iops: 100,
  SnapshotId: "",
  State: "in-use",
  Attachments: [{ InstanceId: "i-0000000f", Device: "/dev/sdf" }],
};

function run(...documents) {
  const warnings = [];
  const seed = importSeed(
    documents.map((document) => ({ name: "a.json", document })),
    (it) => warnings.push(it),
  );
  return { seed, warnings };
}

test("what cannot be carried over is named, and the rest loads", async ({ cloud }) => {
  const Instances = [
    node,
    { ...node, InstanceId: "i-0000000b", InstanceType: "z9.huge" },
    { ...node, InstanceId: "i-0000000c", Placement: { AvailabilityZone: "us-east-1-bos-1a" } },
  ];
  const { seed, warnings } = run({ Volumes: [stray], NextToken: "x" }, { Reservations: [{ Instances }] });
  const causes = ["NextToken", "z9.huge", "us-east-1-bos-1a", "mappings", "i-0000000f"];
  expect(warnings).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  await cloud.admin.reset(seed);
  expect(await cloud.instance(node.InstanceId)).toMatchObject(node);
  expect(await cloud.volume(stray.VolumeId)).toMatchObject({ State: "available", Size: 9 });
});

test("input that gives no seed is refused with its cause", () => {
  expect(() => run("VOLUMES\tus-east-1a")).toThrow("--output json");
  expect(() => run(undefined)).toThrow("empty");
  expect(() => run({ Volumes: [{ ...stray, Size: 99_999 }] })).toThrow(/vol-0000000b.*too large/);
});
