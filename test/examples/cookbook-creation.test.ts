import { expect } from "vitest";
import { refusal } from "../support/fixtures.ts";
import { recipe } from "./cookbook-recipe.ts";

const create = ({ ec2, zone }, request = {}) =>
  ec2.createVolume({ AvailabilityZone: zone, VolumeType: "gp3", Size: 100, ClientToken: "pvc-1", ...request });

const launch = async (cloud, request = {}) =>
  cloud.ec2.runInstances({
    ImageId: await cloud.image(),
    InstanceType: "m5.large",
    MinCount: 1,
    MaxCount: 1,
    ...request,
  });

recipe("create-fails-late", "a volume with a bad key vanishes and spends its token", async (cloud, truth) => {
  const request = { Encrypted: true, KmsKeyId: "alias/forbidden" };
  const { VolumeId } = await create(cloud, request);
  expect((await cloud.volume(VolumeId)).State).toBe("creating");
  await cloud.advance("5s");
  expect((await refusal(cloud.volume(VolumeId))).code).toBe("InvalidVolume.NotFound");
  expect((await refusal(create(cloud, request))).code).toBe("IdempotentParameterMismatch");

  expect(await truth.volumes()).toEqual([]);
  expect(await truth.requests("CreateVolume")).toMatchObject([{ created: [VolumeId], faults: [] }, { created: [] }]);
});

recipe("create-fails-late", "a healthy volume looks the same for one read", async (cloud, truth) => {
  await cloud.advance("5m");
  const { VolumeId } = await create(cloud, { Encrypted: true, KmsKeyId: "alias/usable" });
  expect((await cloud.volume(VolumeId)).State).toBe("creating");
  await cloud.advance("5s");
  expect((await refusal(cloud.volume(VolumeId))).code).toBe("InvalidVolume.NotFound");

  expect(await truth.volumes()).toMatchObject([{ id: VolumeId, state: "available" }]);
  expect((await cloud.volume(VolumeId)).State).toBe("available");
});

recipe("burnt-token", "only a new token makes a volume again", async (cloud, truth) => {
  const { VolumeId } = await create(cloud);
  await cloud.advance("1m");
  expect((await cloud.volume(VolumeId)).State).toBe("creating");
  await cloud.ec2.deleteVolume({ VolumeId });
  for (const pause of ["10s", "5m", "1h"]) {
    await cloud.advance(pause);
    expect((await refusal(create(cloud))).code).toBe("IdempotentParameterMismatch");
  }
  expect(await truth.volumes()).toEqual([]);

  const second = await create(cloud, { ClientToken: "pvc-1-again" });
  await cloud.settle();
  expect(await truth.volumes()).toMatchObject([{ id: second.VolumeId, state: "available" }]);
});

recipe("quota-before-token", "the client sees two failures and owns a volume", async (cloud, truth) => {
  expect((await refusal(create(cloud))).code).toBe("ECONNRESET");
  expect((await refusal(create(cloud))).code).toBe("VolumeLimitExceeded");

  await cloud.settle();
  const [lost, repeat] = await truth.requests("CreateVolume");
  expect(lost.status).toBe(0);
  expect(repeat).toMatchObject({ faults: [], created: [] });
  expect(await truth.volume(lost.created[0])).toMatchObject({ size: 100, state: "available" });
});

recipe("two-instances-for-one", "a second call without a token launches again", async (cloud, truth) => {
  expect((await refusal(launch(cloud))).code).toBe("ECONNRESET");
  const { Instances } = await launch(cloud);
  expect(Instances).toHaveLength(1);

  await cloud.settle();
  expect(await truth.instances()).toMatchObject([{ state: "running" }, { state: "running" }]);
  const [lost, repeat] = await truth.requests("RunInstances");
  expect(lost.created).not.toContain(Instances[0].InstanceId);
  expect(lost.params.ClientToken).not.toBe(repeat.params.ClientToken);
});

recipe("two-instances-for-one", "the client's own token prevents it", async (cloud, truth) => {
  expect((await refusal(launch(cloud, { ClientToken: "web-1" }))).code).toBe("ECONNRESET");
  const { Instances } = await launch(cloud, { ClientToken: "web-1" });
  expect(await truth.instances()).toMatchObject([{ id: Instances[0].InstanceId }]);
});

recipe("new-instance-not-visible", "the instance runs untagged until the client tries again", async (cloud, truth) => {
  await cloud.advance("5m");
  const [{ InstanceId }] = (await launch(cloud)).Instances;
  const tag = () => cloud.ec2.createTags({ Resources: [InstanceId], Tags: [{ Key: "role", Value: "worker" }] });
  await cloud.advance("1s");
  expect((await refusal(tag())).code).toBe("InvalidInstanceID.NotFound");
  const { state, tags } = await truth.instance(InstanceId);
  expect({ state, tags }).toEqual({ state: "running", tags: undefined });

  await cloud.advance("5s");
  await tag();
  expect((await truth.instance(InstanceId)).tags).toEqual({ role: "worker" });
});
