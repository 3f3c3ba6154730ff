/** The id of a completed snapshot of a new volume. */
export async function newSnapshot(cloud, volume = {}) {
  const { SnapshotId } = await cloud.ec2.createSnapshot({ VolumeId: await cloud.newVolume(volume) });
  await cloud.settle();
  return SnapshotId;
}

export const snapshot = async (cloud, id) => (await cloud.ec2.describeSnapshots({ SnapshotIds: [id] })).Snapshots[0];
