import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";
import { START_TIME } from "../support/test-cloud.ts";

test("50 accounts in parallel keep to their own resources, clocks, faults and journals", { timeout: 60_000 }, async ({
  cloud,
}) => {
  const story = async (n) => {
    const account = String(100_000_000_000 + n);
    const [ec2, admin] = [cloud.client({ account }), cloud.admin.forAccount(account)];
    const create = () => ec2.createVolume({ AvailabilityZone: cloud.zone, Size: n });
    await admin.addFault({ when: { times: 1 }, effect: { type: "error", code: `Code${n}` } });
    if (n % 2) await admin.addFault({ match: { action: "CreateVolume" }, effect: { type: "stall" } });
    await admin.advance(`${n}m`);
    expect((await refusal(create())).code).toBe(`Code${n}`);
    const { VolumeId } = await create();
    await admin.settle();
    const CreateTime = new Date(Date.parse(START_TIME) + n * 60_000);
    const State = n % 2 ? "creating" : "available";
    expect((await ec2.describeVolumes({})).Volumes).toMatchObject([{ VolumeId, Size: n, CreateTime, State }]);
    expect((await admin.requests()).requests.map((it) => it.errorCode)).toEqual([`Code${n}`, undefined, undefined]);
    return VolumeId;
  };
  const ids = await Promise.all(Array.from({ length: 50 }, (_, i) => story(i + 1)));
  expect(new Set(ids).size).toBe(50);
  expect((await cloud.ec2.describeVolumes({})).Volumes).toEqual([]);
});
