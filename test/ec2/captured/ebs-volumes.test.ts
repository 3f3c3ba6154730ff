import { expect } from "vitest";
import { test } from "../../support/fixtures.ts";
import { newSnapshot } from "../snapshots/snapshot.ts";
import { COMBINATION, DRY, play, type Row, VALUE, without } from "./ebs-rows.ts";

const AvailabilityZone = "us-east-1a";
const gp3 = { AvailabilityZone, Size: 1, VolumeType: "gp3" };
const Operator = { Managed: false, HiddenByDefault: false };
const KEY = "arn:aws:kms:us-east-1:123456789012:key/";
const filter = (Name, ...Values) => ({ Filters: [{ Name, Values }] });
const tagged = (ResourceType, ...keys) => ({
  TagSpecifications: [{ ResourceType, Tags: keys.map((Key) => ({ Key, Value: "v" })) }],
});
const create = (request, outcome): Row => ["createVolume", { ...gp3, ...request }, outcome];

test("volume_controls, _bounds and _configuration: what CreateVolume grants", ({ cloud }) =>
  play(cloud.ec2, [
    create({ VolumeType: "" }, { VolumeType: "gp2", Iops: 100, ...without("Throughput") }),
    create({ VolumeType: "GP3" }, { VolumeType: "gp3", Iops: 3000, Throughput: 125 }),
    create({ VolumeType: "standard" }, without("Iops", "Throughput")),
    create({ VolumeType: "io1", Size: 4, Iops: 100 }, { Iops: 100 }),
    create({ VolumeType: "io2", Size: 4, Iops: 100, MultiAttachEnabled: true }, { MultiAttachEnabled: true }),
    create({}, { State: "creating", SnapshotId: "", Tags: [], MultiAttachEnabled: false, Encrypted: false }),
    create({}, without("Attachments", "OwnerId", "VolumeArn", "Operator", "FastRestored")),
    create({ Iops: 500 }, { Iops: 3000 }),
    create({ Throughput: 0 }, { Throughput: 125 }),
    create({ Throughput: 124 }, { Throughput: 125 }),
    create({ Iops: 100, Throughput: 750, DryRun: true }, DRY),
    create({ MultiAttachEnabled: true, DryRun: true }, DRY),
    create({ MultiAttachEnabled: true }, COMBINATION),
    create({ ClientToken: "x".repeat(65), DryRun: true }, DRY),
    create({ ClientToken: "x".repeat(65) }, VALUE),
  ]));

test.for([false, true])("volume_controls and _bounds: CreateVolume's refusals (dry run: %s)", (DryRun, { cloud }) => {
  const refusals: [object, string][] = [
    [{ AvailabilityZone: undefined }, "MissingParameter"],
    [{ AvailabilityZone: "" }, "MissingParameter"],
    [{ AvailabilityZone: "us-east-1z" }, "InvalidZone.NotFound"],
    [{ AvailabilityZoneId: "use1-az6" }, COMBINATION],
    [{ Size: undefined }, "MissingParameter: The request must contain the parameter size/snapshot"],
    [{ Size: 65_537 }, VALUE],
    [{ VolumeType: "gp2", Size: 16_385 }, VALUE],
    [{ VolumeType: "standard", Size: 1025 }, VALUE],
    [{ VolumeType: "sc1" }, `${VALUE}The volume size is invalid for sc1 volumes`],
    [{ VolumeType: "io1", Iops: 64_001 }, `${VALUE}The volume size is invalid for io1 volumes: 1 GiB.`],
    [{ VolumeType: "io1", Size: 4 }, COMBINATION],
    [{ VolumeType: "io1", Size: 4, Iops: 201 }, `${VALUE}Iops to volume size ratio`],
    [{ VolumeType: "io2", Size: 4, Iops: 4001 }, `${VALUE}Iops to volume size ratio`],
    [{ VolumeType: "io1", Size: 4, Iops: 64_001 }, `${VALUE}Volume iops of 64001 is too high; maximum is 64000`],
    [{ VolumeType: "io2", Size: 4, Iops: 256_001 }, `${VALUE}Volume iops of 256001 is too high; maximum is 256000`],
    [{ VolumeType: "gp2", Iops: 100 }, COMBINATION],
    [{ VolumeType: "standard", Throughput: 125 }, COMBINATION],
    [{ VolumeType: "", Iops: 3000 }, `${COMBINATION}The parameter iops is not supported for gp2 volumes.`],
    [{ VolumeType: "standard", Iops: 0 }, `${COMBINATION}The parameter iops is not supported for standard volumes.`],
    [{ VolumeType: "gp2", Throughput: 0 }, `${COMBINATION}The throughput parameter is not supported for gp2 volumes.`],
    [{ Iops: -1 }, `${VALUE}Value (-1) for parameter iops is invalid. Value must be a positive integer.`],
    [{ Iops: 0 }, `${VALUE}Volume iops of 0 is too low; minimum is 100`],
    [{ Iops: 501 }, `${VALUE}Iops to volume size ratio`],
    [{ Iops: 3001 }, `${VALUE}Iops to volume size ratio`],
    [{ Iops: 80_001 }, `${VALUE}Volume iops of 80001 is too high; maximum is 80000`],
    [{ Throughput: -1 }, VALUE],
    [{ Throughput: 2001 }, `${VALUE}Volume throughput of 2001 is too high`],
    [{ Iops: 500, Throughput: 751 }, `${VALUE}Throughput (MiBps) to iops ratio of 0.250333`],
    [tagged("snapshot", "a"), VALUE],
    [tagged("volume", "a", "a"), VALUE],
    [tagged("volume", "aws:a"), VALUE],
    [tagged("volume", ""), VALUE],
  ];
  return play(
    cloud.ec2,
    refusals.map(([request, outcome]) => create({ ...request, DryRun }, outcome)),
  );
});

test("volume_controls and _bounds: a client token through a volume's life", async ({ cloud }) => {
  const first = { ClientToken: "token", ...tagged("volume", "a", "b") };
  const { VolumeId, AvailabilityZoneId } = await cloud.ec2.createVolume({ ...gp3, ...first });
  const again = (request, outcome) => create({ ...first, ...request }, outcome);
  const MISMATCH = "IdempotentParameterMismatch: Parameters on this idempotent request";
  await play(cloud.ec2, [
    again({}, { VolumeId, State: "creating" }),
    again(tagged("volume", "b", "a"), { VolumeId }),
    again({ AvailabilityZone: undefined, AvailabilityZoneId }, { VolumeId }),
    again({ Throughput: 125 }, { VolumeId }),
    again(tagged("volume", "a"), MISMATCH),
    again({ Iops: 3000 }, MISMATCH),
    again({ Encrypted: false }, MISMATCH),
    again({ MultiAttachEnabled: false }, MISMATCH),
  ]);
  await cloud.settle();
  await cloud.ec2.modifyVolume({ VolumeId, Size: 2 });
  await cloud.settle();
  await play(cloud.ec2, [again({}, { VolumeId, Size: 2, State: "available" }), again({ Size: 2 }, MISMATCH)]);
  await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.settle();
  await play(cloud.ec2, [
    again({}, "IdempotentParameterMismatch: The client token you have provided"),
    again({ Size: 2 }, MISMATCH),
  ]);
});

test("volume_controls and _deletion: absent, empty and malformed ids", ({ cloud }) => {
  const missing = (id) =>
    `MissingParameter: Value (${id}) for parameter volumeId is invalid. Parameter may not be null`;
  const expected = (name) => `${VALUE}Value (bad) for parameter ${name} is invalid. Expected: 'vol-...'.`;
  const autoEnable = { AutoEnableIO: { Value: true } };
  const alike = {
    modifyVolume: { Size: 1 },
    describeVolumeAttribute: { Attribute: "autoEnableIO" },
    enableVolumeIO: {},
  };
  const afterDryRun: Row[] = [
    ...Object.entries(alike).flatMap(([call, request]): Row[] => [
      [call, request, missing("null")],
      [call, { ...request, VolumeId: "" }, missing("")],
      [call, { ...request, VolumeId: "bad" }, expected("volumeId")],
    ]),
    ["modifyVolumeAttribute", autoEnable, "MissingParameter: volumeId"],
    ["modifyVolumeAttribute", { ...autoEnable, VolumeId: "" }, "InvalidVolumeID.Malformed: The volume ID '' is"],
    ["modifyVolumeAttribute", { ...autoEnable, VolumeId: "bad" }, "InvalidVolumeID.Malformed: The volume ID 'bad' is"],
    ["describeVolumes", { VolumeIds: [""] }, "MissingParameter: The request must contain the parameter volumes"],
    ["describeVolumes", { VolumeIds: ["bad"] }, expected("volumes")],
    ["describeVolumeStatus", { VolumeIds: [""] }, { VolumeStatuses: [] }],
    ["describeVolumeStatus", { VolumeIds: ["bad"] }, 'InvalidVolumeID.Malformed: Invalid id: "bad" (expecting'],
    ["describeVolumesModifications", { VolumeIds: [""] }, missing("")],
    ["describeVolumesModifications", { VolumeIds: ["bad"] }, expected("volumeId")],
  ];
  const beforeDryRun: Row[] = [
    ["deleteVolume", {}, "MissingParameter: The request must include the VolumeId parameter."],
    ["deleteVolume", { VolumeId: "" }, `${VALUE}The volume ID '' is malformed`],
    ["deleteVolume", { VolumeId: "bad" }, `${VALUE}The volume ID 'bad' is malformed`],
  ];
  return play(cloud.ec2, [
    ...afterDryRun,
    ...beforeDryRun,
    ...afterDryRun.map(([call, request]): Row => [call, { ...request, DryRun: true }, DRY]),
    ...beforeDryRun.map(([call, request, outcome]): Row => [call, { ...request, DryRun: true }, outcome]),
  ]);
});

test("volume_controls: attributes, status and filters of an available volume", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({ ...gp3, ...tagged("volume", "a") });
  const named = { VolumeIds: [VolumeId] };
  const auto = { VolumeId, Attribute: "autoEnableIO" };
  const Details = [
    { Name: "io-enabled", Status: "passed" },
    { Name: "io-performance", Status: "not-applicable" },
  ];
  const status = { VolumeStatuses: [{ VolumeStatus: { Status: "ok", Details }, Actions: [], Events: [], Operator }] };
  const matching = {
    "availability-zone": AvailabilityZone,
    "availability-zone-id": "use1-az6",
    encrypted: "false",
    "multi-attach-enabled": "false",
    size: "1",
    status: "available",
    "volume-type": "gp3",
  };
  const NONE = `${COMBINATION}No attributes specified.`;
  await play(cloud.ec2, [
    ["describeVolumes", named, { Volumes: [{ Attachments: [], OwnerId: "123456789012", Operator, SnapshotId: "" }] }],
    ["describeVolumes", { VolumeIds: [VolumeId, VolumeId] }, { Volumes: [{ VolumeId }] }],
    ["describeVolumes", filter("tag-value", "v"), { Volumes: [{ VolumeId }] }],
    ...Object.entries(matching).map(([name, value]): Row => {
      return ["describeVolumes", { ...named, ...filter(name, value) }, { Volumes: [{ VolumeId }] }];
    }),
    ["describeVolumes", { ...named, ...filter("status") }, { Volumes: [] }],
    ["describeVolumes", { ...named, ...filter("bad", "x") }, `${VALUE}The filter 'bad' is invalid`],
    ["describeVolumeStatus", named, status],
    ["describeVolumeStatus", filter("volume-status.status", "ok"), status],
    ["describeVolumeStatus", filter("volume-status.status", "insufficient-data"), { VolumeStatuses: [] }],
    ["describeVolumeStatus", filter("volume-status.details-name", "io-enabled"), status],
    ["describeVolumeStatus", filter("volume-status.details-status", "passed"), status],
    ["describeVolumeStatus", filter("availability-zone", AvailabilityZone), status],
    ["describeVolumesModifications", named, "InvalidVolumeModification.NotFound: Modification for volume"],
    ["enableVolumeIO", { VolumeId }, `IncorrectState: Volume ${VolumeId} already has IO enabled.`],
    ["describeVolumeAttribute", { VolumeId }, NONE],
    ["describeVolumeAttribute", { VolumeId, Attribute: "" }, NONE],
    ["describeVolumeAttribute", { VolumeId, Attribute: "bad" }, `${VALUE}Value (bad) for parameter attribute is`],
    ["describeVolumeAttribute", { VolumeId, Attribute: "bad", DryRun: true }, DRY],
    [
      "describeVolumeAttribute",
      { VolumeId, Attribute: "productCodes" },
      { ProductCodes: [], ...without("AutoEnableIO") },
    ],
    ["describeVolumeAttribute", auto, { VolumeId, AutoEnableIO: { Value: false }, ...without("ProductCodes") }],
    ["modifyVolumeAttribute", { VolumeId, AutoEnableIO: {} }, NONE],
    ...[true, false].flatMap((Value): Row[] => [
      ["modifyVolumeAttribute", { VolumeId, AutoEnableIO: { Value } }, {}],
      ["describeVolumeAttribute", auto, { AutoEnableIO: { Value } }],
    ]),
  ]);
});

test.for([
  ["describeVolumes", "volumeIdsSet", "maxResults", "Unable to parse pagination token"],
  ["describeVolumeStatus", "volumeIdsSet", "maxResults", "Unable to parse pagination token"],
  ["describeVolumesModifications", "volumeModificationSet", "MaxResults", "Value ( invalid ) for parameter NextToken"],
])("volume_controls and _bounds: the paging of %s", async ([call, ids, size, badToken], { cloud }) => {
  const VolumeIds = [await cloud.newVolume()];
  const clash = `${COMBINATION}The parameter ${ids} cannot be used with the parameter`;
  await play(cloud.ec2, [
    [call, { VolumeIds, MaxResults: 0 }, `${clash} maxResults`],
    [call, { VolumeIds, NextToken: "invalid" }, `${clash} nextToken`],
    [
      call,
      { MaxResults: -1 },
      `${VALUE}Value ( -1 ) for parameter ${size} is invalid. Expecting a value greater than 5.`,
    ],
    [call, { MaxResults: 0 }, `${VALUE}Value ( 0 ) for parameter ${size} is invalid.`],
    [call, { MaxResults: 4 }, `${VALUE}Value ( 4 ) for parameter ${size} is invalid.`],
    [call, { MaxResults: 5 }, {}],
    [call, { MaxResults: 1001 }, {}],
    [call, { NextToken: "invalid" }, VALUE + badToken],
  ]);
});

test("volume_controls: a page token can be used again, and with another filter", async ({ cloud }) => {
  await cloud.admin.seed({ volumes: [{ zone: AvailabilityZone, count: 6 }] });
  const { NextToken } = await cloud.ec2.describeVolumes({ MaxResults: 5 });
  const next = { MaxResults: 5, NextToken };
  const { Volumes } = await cloud.ec2.describeVolumes(next);
  await play(cloud.ec2, [
    ["describeVolumes", next, { Volumes: [{ VolumeId: Volumes[0].VolumeId }] }],
    ["describeVolumes", { ...next, ...filter("tag:a", "no-match") }, { Volumes: [] }],
  ]);
});

test("volume_controls and _io: modifications", async ({ cloud }) => {
  const shared = (VolumeType) => cloud.newVolume({ VolumeType, Size: 4, Iops: 100, MultiAttachEnabled: true });
  const [VolumeId, gp2] = [await cloud.newVolume(gp3), await cloud.newVolume()];
  const [io1, io2] = [await shared("io1"), await shared("io2")];
  const modify = (request, outcome): Row => ["modifyVolume", { VolumeId, ...request }, outcome];
  const begun = (members) => ({ VolumeModification: { ModificationState: "modifying", Progress: 0, ...members } });
  const toGp3 = { TargetIops: 3000, TargetThroughput: 125, OriginalIops: 100, ...without("OriginalThroughput") };
  await play(cloud.ec2, [
    modify({}, `${VALUE}Invalid input: Must specify at least one`),
    modify({ Size: 0 }, `${VALUE}New size cannot be smaller than existing size`),
    modify({ Size: 0, DryRun: true }, DRY),
    modify({ VolumeType: "bad" }, "UnknownVolumeType: Unsupported volume type 'bad' for volume creation."),
    modify({ Iops: 2999 }, `${VALUE}Iops to volume size ratio of 2999.000000 is too high; maximum is 500`),
    modify({ Size: 2, Throughput: 124 }, begun({ TargetThroughput: 125, ...without("Operator") })),
    modify({ MultiAttachEnabled: true }, `${COMBINATION}The parameter multi-attach-enabled is not supported for gp3`),
    modify(
      { Size: 2 },
      `IncorrectModificationState: Volume ${VolumeId} cannot be modified in modification state MODIFYING`,
    ),
    ["describeVolumes", { VolumeIds: [VolumeId] }, { Volumes: [{ Size: 1 }] }],
    modify({ VolumeId: gp2, VolumeType: "gp3" }, begun(toGp3)),
    modify({ VolumeId: io1, MultiAttachEnabled: false }, `${VALUE}io1 volumes with Multi-Attach enabled do not`),
    modify({ VolumeId: io2, VolumeType: "gp3", MultiAttachEnabled: false }, begun(toGp3)),
  ]);
  await cloud.settle();
  const found = (id) => ({
    VolumesModifications: [{ VolumeId: id, ModificationState: "completed", Progress: 100, Operator }],
  });
  await play(cloud.ec2, [
    ["describeVolumesModifications", filter("target-size", "2"), found(VolumeId)],
    ["describeVolumesModifications", filter("volume-id", gp2), found(gp2)],
    ...[
      filter("modification-state", "completed", "optimizing"),
      filter("target-volume-type", "gp3"),
      filter("target-multi-attach-enabled", "false"),
    ].map((it): Row => ["describeVolumesModifications", { VolumeIds: [gp2], ...it }, found(gp2)]),
    ["describeVolumesModifications", filter("original-size", "4"), found(io2)],
    ["describeVolumesModifications", filter("original-multi-attach-enabled", "true"), found(io2)],
    ["describeVolumesModifications", filter("targetMultiAttachEnabled", "false"), VALUE],
  ]);
  for (let accepted = 1; accepted < 4; accepted++) {
    await play(cloud.ec2, [modify({ Size: 2 }, begun({ OriginalSize: 2 }))]);
    await cloud.settle();
  }
  await play(cloud.ec2, [modify({ Size: 2 }, "VolumeModificationRateExceeded")]);
});

test("volume_controls_io: an io2 volume keeps Multi-Attach through a change of nothing", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({ VolumeType: "io2", Size: 4, Iops: 100, MultiAttachEnabled: true });
  const kept = { TargetIops: 100, TargetMultiAttachEnabled: true, ...without("TargetThroughput", "EndTime") };
  await play(cloud.ec2, [
    ["modifyVolume", { VolumeId, Size: 4 }, { VolumeModification: kept }],
    ["modifyVolume", { VolumeId, Size: 3 }, `${VALUE}New size cannot be smaller than existing size`],
  ]);
});

test("volume_controls_bounds: of the dry runs, only DeleteVolume misses a deleted volume", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume();
  await cloud.ec2.deleteVolume({ VolumeId });
  await cloud.settle();
  const gone = `InvalidVolume.NotFound: The volume '${VolumeId}' does not exist.`;
  const requests = {
    deleteVolume: { VolumeId },
    describeVolumes: { VolumeIds: [VolumeId] },
    describeVolumeStatus: { VolumeIds: [VolumeId] },
    describeVolumesModifications: { VolumeIds: [VolumeId] },
    describeVolumeAttribute: { VolumeId, Attribute: "autoEnableIO" },
    modifyVolumeAttribute: { VolumeId, AutoEnableIO: { Value: true } },
    modifyVolume: { VolumeId, Size: 2 },
    enableVolumeIO: { VolumeId },
  };
  await play(
    cloud.ec2,
    Object.entries(requests).flatMap(([call, request]): Row[] => [
      [call, request, gone],
      [call, { ...request, DryRun: true }, call === "deleteVolume" ? gone : DRY],
    ]),
  );
});

test("volume_controls_deletion: a volume is deleted while it is being created", async ({ cloud }) => {
  const { VolumeId } = await cloud.ec2.createVolume(gp3);
  await play(cloud.ec2, [
    ["describeVolumeStatus", {}, { VolumeStatuses: [{ VolumeStatus: { Status: "ok" } }] }],
    ["deleteVolume", { VolumeId }, {}],
    ["describeVolumes", {}, { Volumes: [{ State: "deleting" }] }],
  ]);
  await cloud.settle();
  const calls = ["describeVolumes", "describeVolumeStatus", "describeVolumesModifications"];
  const gone = `InvalidVolume.NotFound: The volume '${VolumeId}' does not exist.`;
  await play(cloud.ec2, [
    ...calls.map((call): Row => [call, { VolumeIds: [VolumeId] }, gone]),
    ["deleteVolume", { VolumeId }, gone],
    ["enableVolumeIO", { VolumeId }, gone],
  ]);
});

test("volume_data, _snapshot_controls and volume_controls_initialization: restores", async ({ cloud }) => {
  const plain = { SnapshotId: await newSnapshot(cloud, { Size: 2 }) };
  const secret = { SnapshotId: await newSnapshot(cloud, { Encrypted: true, KmsKeyId: `${KEY}a` }) };
  const taken = await cloud.ec2.createSnapshot({ VolumeId: await cloud.newVolume(tagged("volume", "a")) });
  expect(taken).toMatchObject({ State: "pending", Progress: "", Tags: [] });
  const range = `${VALUE}The value specified for VolumeInitializationRate is not in the allowed range.`;
  await play(cloud.ec2, [
    create({ SnapshotId: taken.SnapshotId }, "IncorrectState: Snapshot is in invalid state - pending"),
    create(plain, { ...plain, Size: 2, Tags: [], ...without("VolumeInitializationRate") }),
    create({ ...plain, Encrypted: true }, { Encrypted: true, ...without("KmsKeyId") }),
    create({ ...plain, Encrypted: true, KmsKeyId: `${KEY}b` }, { KmsKeyId: `${KEY}b` }),
    create({ ...plain, KmsKeyId: `${KEY}b` }, "InvalidParameterDependency"),
    create(secret, { Encrypted: true, KmsKeyId: `${KEY}a` }),
    create({ ...secret, Encrypted: true, KmsKeyId: `${KEY}b` }, { KmsKeyId: `${KEY}b` }),
    create({ ...secret, Encrypted: false }, `${COMBINATION}EncryptedVolume parameter [false] is inconsistent`),
    create({ ...plain, VolumeInitializationRate: 0 }, range),
    create({ ...plain, VolumeInitializationRate: 99 }, range),
    create({ ...plain, VolumeInitializationRate: 301, DryRun: true }, range),
    create({ ...plain, VolumeInitializationRate: 300 }, { VolumeInitializationRate: 300 }),
  ]);
});

test.for([
  [undefined, { InitializationType: "default" }],
  [100, { InitializationType: "provisioned-rate", EstimatedTimeToCompleteInSeconds: 0 }],
] as const)("volume_controls_initialization: status at the rate %s", async ([rate, end], { cloud }) => {
  const request = { ...gp3, SnapshotId: await newSnapshot(cloud), VolumeInitializationRate: rate };
  const { VolumeId } = await cloud.ec2.createVolume(request);
  const status = (Status, InitializationStatusDetails): Row => [
    "describeVolumeStatus",
    { VolumeIds: [VolumeId] },
    { VolumeStatuses: [{ VolumeStatus: { Details: [{}, {}, { Status }] }, InitializationStatusDetails }] },
  ];
  await play(cloud.ec2, [status("initializing", { InitializationType: end.InitializationType, Progress: 0 })]);
  await cloud.settle();
  const ended = { ...without("EstimatedTimeToCompleteInSeconds"), ...end, Progress: 100 };
  await play(cloud.ec2, [status("completed", ended)]);
});

test("volume_data: a restore with a key that does not exist is accepted and vanishes", async ({ cloud }) => {
  await cloud.admin.seed({ settings: { kmsKeys: [] } });
  const VolumeId = await cloud.newVolume({
    SnapshotId: await newSnapshot(cloud),
    Encrypted: true,
    KmsKeyId: `${KEY}a`,
  });
  await play(cloud.ec2, [["describeVolumes", { VolumeIds: [VolumeId] }, "InvalidVolume.NotFound"]]);
});
