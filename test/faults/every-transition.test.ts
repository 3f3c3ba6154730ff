import { expect } from "vitest";
import { actions } from "../../src/ec2/actions.ts";
import { newSnapshot, snapshot } from "../ec2/snapshots/snapshot.ts";
import { refusal, test } from "../support/fixtures.ts";

const zones = ["us-east-1a", "us-east-1b"];
const volume = (cloud, id) => async () =>
  (await cloud.ec2.describeVolumes({})).Volumes.find((it) => it.VolumeId === id)?.State ?? "gone";
const instance = (cloud, id) => async () => (await cloud.instance(id)).State.Name;
const attachment = (cloud, id) => () => cloud.attachmentState(id);

const changeInstance = (method, state) => async (cloud) => {
  const id = await cloud.node("m5.large", { state });
  await cloud.ec2[method]({ InstanceIds: [id] });
  return instance(cloud, id);
};

const changeFastRestores = (disables) => async (cloud) => {
  const { ec2 } = cloud;
  const { SnapshotId } = await ec2.createSnapshot({ VolumeId: await cloud.newVolume() });
  await cloud.settle();
  const request = { SourceSnapshotIds: [SnapshotId], AvailabilityZones: zones };
  await ec2.enableFastSnapshotRestores(request);
  if (disables) await cloud.settle().then(() => ec2.disableFastSnapshotRestores(request));
  return async () => (await ec2.describeFastSnapshotRestores({})).FastSnapshotRestores.map((it) => it.State).join();
};

const changeInterface = (detaches) => async (cloud) => {
  const { ec2 } = cloud;
  const { InstanceId, SubnetId } = await cloud.instance(await cloud.node());
  const { NetworkInterfaceId } = (await ec2.createNetworkInterface({ SubnetId })).NetworkInterface;
  const { AttachmentId } = await ec2.attachNetworkInterface({ NetworkInterfaceId, InstanceId, DeviceIndex: 1 });
  if (detaches) await cloud.settle().then(() => ec2.detachNetworkInterface({ AttachmentId }));
  return async () => {
    const { NetworkInterfaces } = await ec2.describeNetworkInterfaces({ NetworkInterfaceIds: [NetworkInterfaceId] });
    return NetworkInterfaces[0].Attachment?.Status ?? "detached";
  };
};

/** By action: how to send it and read its state; the state while stalled, at the end, and after a failure if it has one. */
const stories = {
  CreateVolume: [async (cloud) => volume(cloud, await cloud.newVolume()), "creating", "available", "error"],
  CopyVolumes: [
    async (cloud) => {
      const SourceVolumeId = await cloud.newVolume({ Encrypted: true });
      return volume(cloud, (await cloud.ec2.copyVolumes({ SourceVolumeId })).Volumes[0].VolumeId);
    },
    "creating",
    "available",
    "error",
  ],
  DeleteVolume: [
    async (cloud) => {
      const VolumeId = await cloud.newVolume();
      await cloud.ec2.deleteVolume({ VolumeId });
      return volume(cloud, VolumeId);
    },
    "deleting",
    "gone",
  ],
  ModifyVolume: [
    async (cloud) => {
      await cloud.ec2.modifyVolume({ VolumeId: await cloud.newVolume(), Size: 2 });
      return async () => (await cloud.ec2.describeVolumesModifications({})).VolumesModifications[0].ModificationState;
    },
    "modifying",
    "completed",
    "failed",
  ],
  AttachVolume: [
    async (cloud) => attachment(cloud, await cloud.attachNewVolume(await cloud.node())),
    "attaching",
    "attached",
    "detached",
  ],
  DetachVolume: [
    async (cloud) => {
      const VolumeId = await cloud.attachNewVolume(await cloud.node());
      await cloud.ec2.detachVolume({ VolumeId });
      return attachment(cloud, VolumeId);
    },
    "detaching",
    "detached",
  ],
  CreateSnapshot: [
    async (cloud) => {
      const { SnapshotId } = await cloud.ec2.createSnapshot({ VolumeId: await cloud.newVolume() });
      return async () => (await cloud.ec2.describeSnapshots({ SnapshotIds: [SnapshotId] })).Snapshots[0].State;
    },
    "pending",
    "completed",
    "error",
  ],
  CreateSnapshots: [
    async (cloud) => {
      const { Snapshots } = await cloud.ec2.createSnapshots({
        InstanceSpecification: { InstanceId: await cloud.node() },
      });
      return async () => (await snapshot(cloud, Snapshots[0].SnapshotId)).State;
    },
    "pending",
    "completed",
    "error",
  ],
  CopySnapshot: [
    async (cloud) => {
      const request = { SourceRegion: "us-east-1", SourceSnapshotId: await newSnapshot(cloud) };
      const { SnapshotId } = await cloud.ec2.copySnapshot(request);
      return async () => (await snapshot(cloud, SnapshotId)).State;
    },
    "pending",
    "completed",
    "error",
  ],
  EnableFastSnapshotRestores: [changeFastRestores(false), "enabling,enabling", "enabled,enabled"],
  DisableFastSnapshotRestores: [changeFastRestores(true), "disabling,disabling", ""],
  CreateImage: [
    async (cloud) => {
      const { ImageId } = await cloud.ec2.createImage({ InstanceId: await cloud.node(), Name: "golden" });
      return async () => (await cloud.ec2.describeImages({ ImageIds: [ImageId] })).Images[0].State;
    },
    "pending",
    "available",
    "failed",
  ],
  RunInstances: [
    async (cloud) => {
      const launch = { ImageId: await cloud.image(), InstanceType: "m5.large", MinCount: 2, MaxCount: 2 };
      return instance(cloud, (await cloud.ec2.runInstances(launch)).Instances[1].InstanceId);
    },
    "pending",
    "running",
    "terminated",
  ],
  StartInstances: [changeInstance("startInstances", "stopped"), "pending", "running", "stopped"],
  StopInstances: [changeInstance("stopInstances", "running"), "stopping", "stopped"],
  TerminateInstances: [changeInstance("terminateInstances", "running"), "shutting-down", "terminated"],
  AttachNetworkInterface: [changeInterface(false), "attaching", "attached", "detached"],
  DetachNetworkInterface: [changeInterface(true), "detaching", "detached"],
};

const starting = [...actions.values()].filter((it) => it.starts.length > 0).map((it) => it.name);

test.for(starting)("%s stalls until its fault is deleted", async (action, { cloud }) => {
  const [send, stalled, ended] = stories[action];
  await cloud.admin.addFault({ match: { action }, effect: { type: "stall" } });
  const state = await send(cloud);
  await cloud.advance("10m");
  expect(await state()).toBe(stalled);
  await cloud.admin.deleteFaults();
  await cloud.settle();
  expect(await state()).toBe(ended);
});

test.for(starting)("%s fails, or the fault is refused because it has no bad end", async (action, { cloud }) => {
  const [send, , , failed] = stories[action];
  const adding = cloud.admin.addFault({ match: { action }, effect: { type: "fail" } });
  if (!failed) return expect((await refusal(adding)).message).toContain("bad outcomes: none");
  await adding;
  const state = await send(cloud);
  await cloud.settle();
  expect(await state()).toBe(failed);
});
