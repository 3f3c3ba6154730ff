import { expect } from "vitest";
import { refusal } from "../support/fixtures.ts";
import { NODE, recipe, VOLUME } from "./cookbook-recipe.ts";

const resize = ({ ec2 }, Size) => ec2.modifyVolume({ VolumeId: VOLUME, Size });

recipe("throttle-spiral", "retries add load, and a bystander is throttled too", async (cloud, truth) => {
  const check = (ec2) => ec2.describeInstances({ InstanceIds: [NODE] });
  const checkAllVolumes = async () => {
    const round = { calls: 0, answered: 0 };
    for (let volume = 0; volume < 20; volume++) {
      for (let attempt = 0; attempt < 3; attempt++) {
        round.calls++;
        if (!(await check(cloud.ec2).catch(() => undefined))) continue;
        round.answered++;
        break;
      }
    }
    return round;
  };
  expect(await checkAllVolumes()).toEqual({ calls: 20, answered: 20 });
  await cloud.advance("1s");
  expect(await checkAllVolumes()).toEqual({ calls: 50, answered: 5 });
  const bystander = cloud.client();
  expect(await refusal(check(bystander))).toMatchObject({ status: 503, code: "RequestLimitExceeded" });
  expect(await truth.outcomes("DescribeInstances")).toEqual([
    ...Array(25).fill(200),
    ...Array(46).fill("RequestLimitExceeded"),
  ]);

  await cloud.advance("4s");
  expect(await checkAllVolumes()).toEqual({ calls: 20, answered: 20 });
});

recipe("resize-repeated", "the repeat is refused though the volume has grown", async (cloud, truth) => {
  const state = async () =>
    (await cloud.ec2.describeVolumesModifications({ VolumeIds: [VOLUME] })).VolumesModifications[0].ModificationState;
  await resize(cloud, 20);
  await cloud.advance("1m");
  expect(await state()).toBe("modifying");
  expect((await truth.volume(VOLUME)).size).toBe(10);

  await cloud.advance("10m");
  expect(await refusal(resize(cloud, 20))).toMatchObject({
    code: "IncorrectModificationState",
    message: expect.stringContaining("OPTIMIZING"),
  });
  expect((await truth.volume(VOLUME)).size).toBe(20);

  await cloud.admin.deleteFault("fault-2");
  await cloud.settle();
  expect(await state()).toBe("completed");
});

recipe("refused-resize", "the fifth resize changes nothing until a day has passed", async (cloud, truth) => {
  for (const size of [20, 30, 40, 50]) {
    await resize(cloud, size);
    await cloud.advance("1h");
  }
  expect((await refusal(resize(cloud, 60))).code).toBe("VolumeModificationRateExceeded");
  await cloud.settle();
  expect((await truth.volume(VOLUME)).size).toBe(50);
  expect((await truth.requests("ModifyVolume")).at(-1)).toMatchObject({ params: { Size: "60" }, faults: [] });

  await cloud.advance("20h");
  await resize(cloud, 60);
  await cloud.settle();
  expect((await truth.volume(VOLUME)).size).toBe(60);
});
