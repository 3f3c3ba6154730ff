import { expect } from "vitest";
import { test } from "../../support/fixtures.ts";
import { newSnapshot, snapshot } from "../snapshots/snapshot.ts";
import { COMBINATION, DRY, play, type Row, VALUE, without } from "./ebs-rows.ts";

const SourceRegion = "us-east-1";
const Attribute = "createVolumePermission";
const KEY = "arn:aws:kms:us-east-1:123456789012:key/";
const [self, other, all] = [{ UserId: "123456789012" }, { UserId: "111111111111" }, { Group: "all" }];
const add = (...Add) => ({ CreateVolumePermission: { Add } });
const remove = (...Remove) => ({ CreateVolumePermission: { Remove } });
const flat = (OperationType, members: object = { UserIds: [other.UserId] }) => ({
  Attribute,
  OperationType,
  ...members,
});

/** A modification, its outcome, and the permissions after it. */
type Change = [request: object, outcome: string | object, after: object[]];

const changing = (SnapshotId, changes: Change[]) =>
  changes.flatMap(([request, outcome, CreateVolumePermissions]): Row[] => [
    ["modifySnapshotAttribute", { SnapshotId, ...request }, outcome],
    ["describeSnapshotAttribute", { SnapshotId, Attribute }, { SnapshotId, CreateVolumePermissions }],
  ]);

test("sharing_controls and sharing_data_limits: permissions of a snapshot, even a pending one", async ({ cloud }) => {
  const { SnapshotId } = await cloud.ec2.createSnapshot({ VolumeId: await cloud.newVolume() });
  const NO_OPERATION = `${COMBINATION}No operation specified for createVolumePermission attribute.`;
  const ITEM = "InvalidAMIAttributeItemValue: ";
  await play(cloud.ec2, [
    ...changing(SnapshotId, [
      [{}, `${COMBINATION}No attributes specified.`, []],
      [add(), `${COMBINATION}No attributes specified.`, []],
      [add({}), `${COMBINATION}No attributes specified.`, []],
      [{ Attribute }, NO_OPERATION, []],
      [flat(undefined), NO_OPERATION, []],
      [flat("replace"), NO_OPERATION, []],
      [{ ...flat("add"), Attribute: undefined }, "MissingParameter: Value for parameter attribute is invalid.", []],
      [{ ...flat("add"), Attribute: "productCodes" }, `${VALUE}Unrecognized attribute.`, []],
      [add(other, { UserId: "123" }), `${ITEM}UserId 123`, []],
      [flat("add", { UserIds: [other.UserId, "123"] }), `${ITEM}UserId (123) is invalid.`, []],
      [flat("add", { UserIds: [] }), {}, []],
      [{ ...flat("add"), Attribute: "invalid" }, `${VALUE}Unrecognized attribute.`, []],
      [{ DryRun: true }, `${COMBINATION}No attributes specified.`, []],
      [{ CreateVolumePermission: { Add: [other], Remove: [other] }, DryRun: true }, `${COMBINATION}One and only`, []],
      [{ ...add({ Group: "invalid" }), DryRun: true }, DRY, []],
      [remove(self), {}, []],
      [add({ UserId: "" }), `${ITEM}UserId `, []],
      [add({ UserId: "1111-1111-1111" }), `${ITEM}UserId 1111-1111-1111`, []],
      [add({ Group: "everyone" }), `${ITEM}UserGroup everyone`, []],
      [remove({ Group: "everyone" }), `${ITEM}UserGroup everyone`, []],
      [add(...Array(500).fill(self)), {}, []],
      [add(...Array(501).fill(self)), `${VALUE}Modification size must not be greater than 500`, []],
      [add(other, other), {}, [other]],
      [add(other), {}, [other]],
      [
        { CreateVolumePermission: { Add: [self], Remove: [other] } },
        `${COMBINATION}One and only one operation`,
        [other],
      ],
      [remove(other), {}, []],
      [remove(other), {}, []],
      [flat("add"), {}, [other]],
      [flat("remove"), {}, []],
      [{ ...flat("remove"), ...add(other) }, {}, [other]],
      [{ Attribute: "invalid", ...add(other) }, {}, [other]],
      [{ OperationType: "invalid", ...add(other) }, {}, [other]],
      [add(all), {}, [all, other]],
      [remove(all), {}, [other]],
      [flat("add", { GroupNames: ["all"] }), {}, [all, other]],
      [flat("remove", { GroupNames: ["all"] }), {}, [other]],
      [add({ ...all, ...other }), {}, [all, other]],
    ]),
    ["resetSnapshotAttribute", { SnapshotId, Attribute }, {}],
    ["describeSnapshotAttribute", { SnapshotId, Attribute }, { CreateVolumePermissions: [] }],
  ]);
});

test("sharing_controls: encrypted snapshots", async ({ cloud }) => {
  const managed = await newSnapshot(cloud, { Encrypted: true });
  const own = await newSnapshot(cloud, { Encrypted: true, KmsKeyId: `${KEY}a` });
  const NOT_PUBLIC = "OperationNotPermitted: Encrypted snapshots cannot be shared publicly.";
  const NOT_SHARED = "OperationNotPermitted: Encrypted snapshots with EBS default key cannot be shared";
  await play(cloud.ec2, [
    ["getEbsEncryptionByDefault", {}, { EbsEncryptionByDefault: false, ...without("SseType") }],
    ["getEbsDefaultKmsKeyId", {}, { KmsKeyId: "alias/aws/ebs" }],
    ...changing(managed, [
      [add(other), NOT_SHARED, []],
      [add(self), NOT_SHARED, []],
      [add(all), NOT_PUBLIC, []],
      [remove(other), {}, []],
    ]),
    ...changing(own, [
      [add(other), {}, [other]],
      [add(all), NOT_PUBLIC, [other]],
    ]),
  ]);
});

test("sharing_controls and volume_controls_snapshot_ids: attribute names, ids and dry runs", async ({ cloud }) => {
  const SnapshotId = await newSnapshot(cloud);
  const INVALID = "InvalidRequest: The request received was invalid.";
  const expected = (id) => `${VALUE}Value (${id}) for parameter snapshotId is invalid. Expected: 'snap-...'.`;
  const [upper, absent] = ["snap-0400DC0055E85B9BF", "snap-00000000"];
  const restore = { AvailabilityZone: cloud.zone, DryRun: true };
  await play(cloud.ec2, [
    ["describeSnapshotAttribute", { SnapshotId, Attribute: "productCodes" }, { ProductCodes: [] }],
    ["resetSnapshotAttribute", { SnapshotId, Attribute: "productCodes" }, INVALID],
    ...["describeSnapshotAttribute", "resetSnapshotAttribute"].flatMap((call): Row[] => [
      [call, { SnapshotId }, "MissingParameter: The request must contain the parameter Attribute"],
      [call, { SnapshotId, Attribute: "" }, INVALID],
      [call, { SnapshotId, Attribute: "invalid" }, INVALID],
    ]),
    ["describeSnapshotAttribute", { SnapshotId, Attribute: "invalid", DryRun: true }, INVALID],
    ["describeSnapshotAttribute", { SnapshotId: "bad", Attribute, DryRun: true }, DRY],
    ["modifySnapshotAttribute", { SnapshotId: "bad", ...add(other), DryRun: true }, expected("bad")],
    ["describeSnapshotAttribute", { SnapshotId: upper, Attribute }, expected(upper)],
    ["describeSnapshots", { SnapshotIds: [upper] }, expected(upper)],
    ["createVolume", { ...restore, SnapshotId: upper }, expected(upper)],
    ["describeSnapshots", { SnapshotIds: [absent] }, `InvalidSnapshot.NotFound: The snapshot '${absent}' does not`],
    ["createVolume", { ...restore, SnapshotId: absent }, "InvalidSnapshot.NotFound: Snapshot does not exist"],
  ]);
  await play(
    cloud.client({ account: other.UserId }),
    Object.entries({ describe: {}, modify: add(other), reset: {} }).flatMap(([verb, request]): Row[] => [
      [`${verb}SnapshotAttribute`, { SnapshotId, Attribute, ...request }, "InvalidSnapshot.NotFound"],
      [`${verb}SnapshotAttribute`, { SnapshotId, Attribute, ...request, DryRun: true }, DRY],
    ]),
  );
});

test("copy_controls and copy_data_failures: CopySnapshot's refusals", async ({ cloud }) => {
  await cloud.admin.seed({ settings: { kmsKeys: [] } });
  const id = await newSnapshot(cloud);
  // With a URL given, the SDK adds neither its own nor a DestinationRegion.
  const source = { SourceRegion, SourceSnapshotId: id, PresignedUrl: "https://ec2.invalid/" };
  const copy = (request, outcome): Row => ["copySnapshot", { ...source, ...request }, outcome];
  const dry = (request, outcome) => copy({ ...request, DryRun: true }, outcome);
  const url = (query) => ({ PresignedUrl: `${source.PresignedUrl}?${query}` });
  await play(cloud.ec2, [
    dry({ SourceSnapshotId: undefined }, "MissingParameter: The request must contain the parameter SourceSnapshotId"),
    dry({ SourceSnapshotId: "" }, `${VALUE}The specified snapshotId is invalid`),
    dry({ SourceSnapshotId: "bad" }, `${VALUE}The specified snapshotId is invalid`),
    dry({ SourceRegion: "not-a-region" }, "InvalidRegion: not-a-region is not a valid region name."),
    dry({ SourceRegion: "" }, "InvalidRegion"),
    dry({ CompletionDurationMinutes: 0 }, `${VALUE}'0' is not a valid value for completion duration.`),
    dry({ CompletionDurationMinutes: 16 }, `${VALUE}'16' is not a valid value for completion duration.`),
    dry({ CompletionDurationMinutes: 2881 }, VALUE),
    dry({ CompletionDurationMinutes: 2880 }, DRY),
    dry({ TagSpecifications: [{ ResourceType: "volume", Tags: [{ Key: "a" }] }] }, VALUE),
    dry({ DestinationRegion: "us-west-2" }, DRY),
    copy({ DestinationRegion: "us-west-2" }, `${VALUE}DestinationRegion 'us-west-2' does not match the current region`),
    dry({ PresignedUrl: "not-a-url" }, DRY),
    copy({ PresignedUrl: "not-a-url" }, `${VALUE}The protocol in PresignedUrl should be http or https`),
    copy(
      url("SourceSnapshotId=snap-00000000"),
      `${VALUE}The source snapshot specified in PresignedUrl 'snap-00000000'`,
    ),
    copy(url("DestinationRegion=us-west-2"), `${VALUE}The destination region specified in PresignedUrl: 'us-west-2'`),
    copy(url(`SourceSnapshotId=${id}&X-Amz-Signature=0`), without("Tags")),
    copy({ Encrypted: true, KmsKeyId: "alias/none" }, `${VALUE}The specified keyId alias/none is invalid`),
  ]);
});

test("copy_controls: a copy has only the tags asked for, and shows its size once complete", async ({ cloud }) => {
  const SourceSnapshotId = await newSnapshot(cloud, { Size: 3 });
  await cloud.ec2.createTags({ Resources: [SourceSnapshotId], Tags: [{ Key: "source", Value: "" }] });
  await cloud.ec2.modifySnapshotAttribute({ SnapshotId: SourceSnapshotId, ...add(other) });
  const Tags = [{ Key: "copy", Value: "" }];
  const timed = { CompletionDurationMinutes: 15 };
  const request = { SourceRegion, SourceSnapshotId, ...timed, TagSpecifications: [{ ResourceType: "snapshot", Tags }] };
  const { SnapshotId, ...answer } = await cloud.ec2.copySnapshot(request);
  expect(answer.Tags).toEqual(Tags);
  const shows = (members): Row => [
    "describeSnapshots",
    { SnapshotIds: [SnapshotId] },
    { Snapshots: [{ Tags, Description: "", VolumeId: "vol-ffffffff", ...members }] },
  ];
  await play(cloud.ec2, [
    shows({ State: "pending", StateMessage: "Metadata not updated", VolumeSize: 0, Progress: "0%" }),
    ["describeSnapshotAttribute", { SnapshotId, Attribute }, { CreateVolumePermissions: [] }],
  ]);
  await cloud.settle();
  await play(cloud.ec2, [
    shows({ State: "completed", VolumeSize: 3, Progress: "100%", ...without("StateMessage") }),
    shows({ TransferType: "time-based", ...timed }),
  ]);
  expect((await cloud.ec2.copySnapshot(request)).SnapshotId).not.toBe(SnapshotId);
});

test.for([
  ["that is pending", SourceRegion, "Source snapshot is not complete"],
  ["in another region", "us-west-2", "Source snapshot is not found"],
])("copy_controls: the copy of a source %s is accepted, and fails", async ([, region, StateMessage], { cloud }) => {
  const source = await cloud.ec2.createSnapshot({ VolumeId: await cloud.newVolume() });
  const { SnapshotId } = await cloud.ec2.copySnapshot({ SourceRegion: region, SourceSnapshotId: source.SnapshotId });
  await cloud.settle();
  const failed = { State: "error", StateMessage, VolumeSize: 0, Progress: "0%", ...without("CompletionTime") };
  await play(cloud.ec2, [["describeSnapshots", { SnapshotIds: [SnapshotId] }, { Snapshots: [failed] }]]);
});

test.for([
  ["plain", {}, SourceRegion, "none"],
  ["plain", { Encrypted: false }, SourceRegion, "none"],
  ["plain", {}, "us-west-2", "none"],
  ["plain", { Encrypted: true, KmsKeyId: `${KEY}a` }, SourceRegion, "asked"],
  ["encrypted", {}, SourceRegion, "default"],
  ["encrypted", { Encrypted: false }, SourceRegion, "default"],
  ["encrypted", { Encrypted: true }, SourceRegion, "default"],
  ["encrypted", { Encrypted: true, KmsKeyId: `${KEY}a` }, SourceRegion, "asked"],
  ["encrypted", {}, "us-west-2", "default"],
] as const)("copy_data: a %s source copied with %j to %s gets the key: %s", async (row, { cloud }) => {
  const [source, request, region, key] = row;
  const SourceSnapshotId = await newSnapshot(cloud, source === "plain" ? {} : { Encrypted: true, KmsKeyId: `${KEY}a` });
  const ec2 = cloud.client({ region });
  const { SnapshotId } = await ec2.copySnapshot({ SourceRegion, SourceSnapshotId, ...request });
  await cloud.settle();
  const keys = { asked: `${KEY}a`, default: (await ec2.resetEbsDefaultKmsKeyId({})).KmsKeyId };
  const { State, Encrypted, KmsKeyId } = await snapshot({ ec2 }, SnapshotId);
  expect([State, Encrypted, KmsKeyId]).toEqual(["completed", key !== "none", keys[key]]);
});

test("volume_data_key_reuse_settled: a snapshot has its volume's key", async ({ cloud }) => {
  const VolumeId = await cloud.newVolume({ Size: 1, Encrypted: true, KmsKeyId: `${KEY}a` });
  const { SnapshotId, ...answer } = await cloud.ec2.createSnapshot({ VolumeId });
  expect(answer).toMatchObject({ Encrypted: true, Description: "", VolumeSize: 1 });
  expect(answer.KmsKeyId).toBeUndefined();
  await cloud.settle();
  const complete = { VolumeId, KmsKeyId: `${KEY}a`, StorageTier: "standard", TransferType: "standard" };
  expect(await snapshot(cloud, SnapshotId)).toMatchObject(complete);
});

test("sharing_controls: a deleted snapshot's attributes are not found, except by a dry run", async ({ cloud }) => {
  const SnapshotId = await newSnapshot(cloud);
  const gone = `InvalidSnapshot.NotFound: The snapshot '${SnapshotId}' does not exist.`;
  await play(cloud.ec2, [
    ["deleteSnapshot", { SnapshotId }, {}],
    ["resetSnapshotAttribute", { SnapshotId, Attribute }, gone],
    ...Object.entries({ describe: {}, modify: add(other) }).flatMap(([verb, request]): Row[] => [
      [`${verb}SnapshotAttribute`, { SnapshotId, Attribute, ...request }, gone],
      [`${verb}SnapshotAttribute`, { SnapshotId, Attribute, ...request, DryRun: true }, DRY],
    ]),
  ]);
});

test("ec2/images_controls: a snapshot in use names every image that has it", async ({ cloud }) => {
  const SnapshotId = await newSnapshot(cloud);
  const root = { RootDeviceName: "/dev/sda1", BlockDeviceMappings: [{ DeviceName: "/dev/sda1", Ebs: { SnapshotId } }] };
  const register = async (Name) =>
    (await cloud.ec2.registerImage({ Name, VirtualizationType: "hvm", ...root })).ImageId;
  const images = [await register("first"), await register("second")].sort();
  const inUse = `InvalidSnapshot.InUse: The snapshot ${SnapshotId} is currently in use by ${images.join(", ")}`;
  await play(cloud.ec2, [["deleteSnapshot", { SnapshotId }, inUse]]);
});
