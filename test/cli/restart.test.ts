import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../support/process.ts";

const zone = "us-east-1a";

test("killed in the middle of an attachment, it keeps all that it acknowledged", async ({ ec2sim, folder }) => {
  const flags = ["--data", folder, "--clock", "manual", "--timing", "aws"];
  const first = await ec2sim.serve(flags);
  const [InstanceId] = (await first.admin.seed({ instances: [{ zone }] })).instances;
  const create = { AvailabilityZone: zone, Size: 3, ClientToken: "once" };
  const { VolumeId } = await first.ec2.createVolume(create);
  await first.admin.settle();
  await first.ec2.createTags({ Resources: [VolumeId], Tags: [{ Key: "owner", Value: "db" }] });
  const { Volumes: earlier } = await first.ec2.describeVolumes({});
  await first.ec2.attachVolume({ VolumeId, InstanceId, Device: "/dev/sdf" });
  expect(await first.stop("SIGKILL")).toMatchObject({ signal: "SIGKILL" });

  const { ec2, admin } = await ec2sim.serve(flags);
  const volume = async () => (await ec2.describeVolumes({ VolumeIds: [VolumeId] })).Volumes[0];
  expect(await volume()).toMatchObject({
    Size: 3,
    Tags: [{ Key: "owner", Value: "db" }],
    Attachments: [{ InstanceId, Device: "/dev/sdf", State: "attaching" }],
  });
  await admin.advance("1m");
  expect((await volume()).Attachments).toMatchObject([{ State: "attached" }]);

  expect(await ec2.createVolume(create)).toMatchObject({ VolumeId });
  const fresh = await ec2.createVolume({ AvailabilityZone: zone, Size: 1 });
  const ids = (volumes) => volumes.map((it) => it.VolumeId).sort();
  expect(ids((await ec2.describeVolumes({})).Volumes)).toEqual(ids([...earlier, fresh]));
});

test("the seed is loaded only into a new database", async ({ ec2sim, folder }) => {
  const seed = join(folder, "seed.json");
  const flags = ["--data", join(folder, "data"), "--seed", seed];
  const sizesAfterStartWith = async (size) => {
    writeFileSync(seed, JSON.stringify({ volumes: [{ zone, size }] }));
    const { ec2, stop } = await ec2sim.serve(flags);
    const { Volumes } = await ec2.describeVolumes({});
    await stop();
    return Volumes.map((it) => it.Size);
  };

  await expect(sizesAfterStartWith(0)).rejects.toThrow("seed.json");
  expect(await sizesAfterStartWith(5)).toEqual([5]);
  expect(await sizesAfterStartWith(6)).toEqual([5]);
});
