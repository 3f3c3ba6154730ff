import { setTimeout as sleep } from "node:timers/promises";
import { describe } from "vitest";
import { retried } from "../../examples/clients/sidecar-retries.ts";
import { buildDriverFirst, test } from "./driver-fixtures.ts";
import { NODE, recipe, trueAttachment, trueVolumes, VOLUME } from "./ebs-csi-recipes.ts";

buildDriverFirst();

// Each test asserts what the pinned release does wrong, so a release that mends it fails here.
describe.concurrent.each([true, false])("the driver's faults, with --batching=%s", (batching) => {
  const flags = [`--batching=${batching}`];

  test("duplicate-snapshot: a lost answer leaves two snapshots of one name", async ({ world, driver, expect }) => {
    const cloud = await world(recipe("duplicate-snapshot"));
    const { csi } = await driver(cloud, { flags });

    const { snapshotId } = await csi.createSnapshot("nightly", VOLUME);
    const Filters = [{ Name: "tag:CSIVolumeSnapshotName", Values: ["nightly"] }];
    const ids = (await cloud.ec2.describeSnapshots({ Filters })).Snapshots.map(({ SnapshotId }) => SnapshotId);
    expect(ids).toHaveLength(2);
    expect(ids).toContain(snapshotId);

    // The snapshotter repeats the call until the snapshot is ready. A batch keeps one snapshot for each name.
    const repeat = csi.createSnapshot("nightly", VOLUME);
    if (batching) expect(ids).toContain((await repeat).snapshotId);
    else await expect(repeat).rejects.toThrow(/multiple snapshots/i);
  });

  test("early-detach: it reports a detaching volume as detached", async ({ world, driver, expect }) => {
    const cloud = await world(recipe("early-detach"));
    const { csi } = await driver(cloud, { flags });

    await csi.publish(VOLUME, NODE);
    await csi.unpublish(VOLUME, NODE);
    expect(await trueAttachment(cloud, VOLUME)).toMatchObject({ instance: NODE, state: "detaching" });
  });

  test("early-attach: it reports an attaching volume as attached", async ({ world, driver, expect }) => {
    const cloud = await world(recipe("early-attach"));
    const { csi } = await driver(cloud, { flags });

    await csi.unpublish(VOLUME, NODE);
    expect(await csi.publish(VOLUME, NODE)).toBe("/dev/xvdaa");
    expect(await trueAttachment(cloud, VOLUME)).toMatchObject({ instance: NODE, state: "attaching" });
  });

  test("neighbour-not-found: in a batch, another volume's error ends a detach", async ({ world, driver, expect }) => {
    const cloud = await world(recipe("neighbour-not-found"));
    const { csi } = await driver(cloud, { flags });

    // Several claims in each 500 ms, so that every batch holds a new volume.
    const claims = Array.from({ length: 30 }, async (_, n) => {
      await sleep(200 * n);
      await expect(csi.createVolume({ name: `pvc-${n}`, zone: cloud.zone })).rejects.toThrow("InvalidVolume.NotFound");
    });
    const unpublish = csi.unpublish(VOLUME, NODE, { timeoutMs: 15_000 });
    await Promise.all([...claims, batching ? unpublish : expect(unpublish).rejects.toThrow(/deadline/i)]);
    expect(await trueAttachment(cloud, VOLUME)).toMatchObject({ instance: NODE, state: "detaching" });
  });

  test("leaked-volume: it reports a volume that EC2 does not find yet as deleted", async ({
    world,
    driver,
    expect,
  }) => {
    const cloud = await world(recipe("leaked-volume"));
    const { csi } = await driver(cloud, { flags });

    const { volumeId } = await csi.createVolume({ name: "pvc-1", zone: cloud.zone });
    await csi.deleteVolume(volumeId);
    await cloud.settle();
    expect(await trueVolumes(cloud)).toMatchObject([{ id: volumeId, state: "available" }]);
  });

  test("duplicate-volume: a failed probe and a stale read make two for a claim", async ({ world, driver, expect }) => {
    const cloud = await world(recipe("duplicate-volume"));
    const { csi } = await driver(cloud, { flags });

    const claim = { name: "pvc-1", zone: cloud.zone, sizeGiB: 100, parameters: { iops: "20000" } };
    const { volumeId } = await retried((options) => csi.createVolume(claim, options));
    const tags = { CSIVolumeName: "pvc-1" };
    expect((await trueVolumes(cloud)).sort((a, b) => a.iops - b.iops)).toMatchObject([
      { iops: 16_000, tags },
      { iops: 20_000, tags, id: volumeId },
    ]);
  });
});
