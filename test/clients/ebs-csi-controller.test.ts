import { describe } from "vitest";
import { buildDriverFirst, createVolumes, driverVolumes, publish, test } from "./driver-fixtures.ts";

buildDriverFirst();

const GIB = 2 ** 30;
const ZONES = ["us-east-1a", "us-east-1b", "us-east-1c"];
const [zone] = ZONES;
const SOON = { timeout: 30_000, interval: 250 };

describe.concurrent.each([true, false])("the driver's controller, with --batching=%s", (batching) => {
  const flags = [`--batching=${batching}`, "--k8s-tag-cluster-id=demo"];

  test("takes a volume through its whole life, and leaves nothing behind", async ({ world, driver, expect }) => {
    const cloud = await world();
    const node = await cloud.node("m6i.large");
    const { csi } = await driver(cloud, { flags });
    await csi.probe();

    const claim = { name: "pvc-data", zone, sizeGiB: 100, parameters: { type: "gp3", encrypted: "true" } };
    const { volumeId } = await csi.createVolume(claim);
    expect((await csi.createVolume(claim)).volumeId).toBe(volumeId);
    const created = await cloud.volume(volumeId);
    expect(created).toMatchObject({ State: "available", Size: 100, Encrypted: true, AvailabilityZone: zone });
    expect(created.Tags).toContainEqual({ Key: "kubernetes.io/cluster/demo", Value: "owned" });

    expect(await csi.publish(volumeId, node)).toBe("/dev/xvdaa");
    expect((await cloud.volume(volumeId)).Attachments).toMatchObject([
      { InstanceId: node, Device: "/dev/xvdaa", State: "attached" },
    ]);
    await expect(csi.deleteVolume(volumeId)).rejects.toThrow("VolumeInUse");

    expect(await csi.expand(volumeId, 200)).toBe(200);
    // The driver refuses a further change while the last one is `optimizing`.
    await expect.poll(() => modificationState(cloud, volumeId), SOON).toBe("completed");
    // Above 16,000 only if the driver could read gp3's maximum out of the answer to its dry run.
    await csi.modify(volumeId, { iops: "20000", throughput: "500", tagSpecification_1: "tier=gold" });
    const modified = await cloud.volume(volumeId);
    expect(modified).toMatchObject({ Size: 200, Iops: 20_000, Throughput: 500 });
    expect(modified.Tags).toContainEqual({ Key: "tier", Value: "gold" });

    const { snapshotId } = await csi.createSnapshot("snapshot-data", volumeId);
    await expect
      .poll(() => csi.createSnapshot("snapshot-data", volumeId), SOON)
      .toMatchObject({ snapshotId, sizeBytes: 200 * GIB, readyToUse: true });
    expect(await csi.listSnapshots(volumeId)).toMatchObject([{ snapshotId, sourceVolumeId: volumeId }]);

    const copy = { ...claim, sizeGiB: 200 };
    const [restored, clone] = await Promise.all([
      csi.createVolume({ ...copy, name: "pvc-restored", source: { snapshot: { snapshotId } } }),
      csi.createVolume({ ...copy, name: "pvc-clone", source: { volume: { volumeId } } }),
    ]);
    expect(await cloud.volume(restored.volumeId)).toMatchObject({ SnapshotId: snapshotId, Size: 200, Encrypted: true });
    expect(await cloud.volume(clone.volumeId)).toMatchObject({ SourceVolumeId: volumeId, Size: 200, Encrypted: true });

    await csi.unpublish(volumeId, node);
    expect(await cloud.volume(volumeId)).toMatchObject({ State: "available", Attachments: [] });
    await csi.deleteSnapshot(snapshotId);
    await Promise.all([volumeId, restored.volumeId, clone.volumeId].map((id) => csi.deleteVolume(id)));
    await expect.poll(() => driverVolumes(cloud), SOON).toEqual([]);
    expect((await cloud.ec2.describeSnapshots({ OwnerIds: ["self"] })).Snapshots).toEqual([]);
    await csi.deleteVolume(volumeId);
    expect((await cloud.admin.findings()).findings).toEqual([]);
  });

  test("locks a snapshot, and enables fast restore on one", async ({ world, driver, expect }) => {
    const cloud = await world();
    const { csi } = await driver(cloud, { flags });
    const [first, second] = await createVolumes(csi, 2, zone);

    const locked = await csi.createSnapshot("locked", first, { lockMode: "governance", lockDuration: "1" });
    expect((await cloud.ec2.describeLockedSnapshots({})).Snapshots).toMatchObject([
      { SnapshotId: locked.snapshotId, LockState: "governance", LockDuration: 1 },
    ]);
    await expect(csi.deleteSnapshot(locked.snapshotId)).rejects.toMatchObject({ code: "INTERNAL" });
    await cloud.ec2.unlockSnapshot({ SnapshotId: locked.snapshotId });
    await csi.deleteSnapshot(locked.snapshotId);

    const fast = await csi.createSnapshot("fast", second, { fastSnapshotRestoreAvailabilityZones: zone });
    expect((await cloud.ec2.describeFastSnapshotRestores({})).FastSnapshotRestores).toMatchObject([
      { SnapshotId: fast.snapshotId, AvailabilityZone: zone },
    ]);
    await Promise.all([first, second].map((id) => csi.deleteVolume(id)));
    expect((await cloud.admin.findings()).findings).toEqual([]);
  });

  test("handles 200 volumes at once, over 10 nodes in 3 zones", async ({ world, driver, expect }) => {
    const cloud = await world();
    const { csi } = await driver(cloud, { flags });
    const nodes = [];
    for (let n = 0; n < 10; n++) {
      nodes.push({ id: await cloud.node("m6i.large", { zone: ZONES[n % 3] }), zone: ZONES[n % 3] });
    }

    const pods = await Promise.all(
      Array.from({ length: 200 }, async (_, n) => {
        const node = nodes[n % 10];
        const { volumeId } = await csi.createVolume({ name: `pvc-${n}`, zone: node.zone });
        return { volumeId, node, device: await publish(csi, volumeId, node.id) };
      }),
    );
    const attached = (await driverVolumes(cloud)).map(({ VolumeId, AvailabilityZone, Attachments: [attachment] }) =>
      [VolumeId, AvailabilityZone, attachment.InstanceId, attachment.Device, attachment.State].join(" "),
    );
    expect(attached.sort()).toEqual(
      pods.map(({ volumeId, node, device }) => [volumeId, node.zone, node.id, device, "attached"].join(" ")).sort(),
    );

    await Promise.all(
      pods.map(async ({ volumeId, node }) => {
        await csi.unpublish(volumeId, node.id);
        await csi.deleteVolume(volumeId);
      }),
    );
    await expect.poll(() => driverVolumes(cloud), SOON).toEqual([]);
    expect((await cloud.admin.findings()).findings).toEqual([]);
  });
});

async function modificationState({ ec2 }, volumeId) {
  const { VolumesModifications } = await ec2.describeVolumesModifications({ VolumeIds: [volumeId] });
  return VolumesModifications.at(-1).ModificationState;
}
