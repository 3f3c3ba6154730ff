import { expect } from "vitest";
import { test } from "../../support/fixtures.ts";

test("an outage fails its zone's status checks only where it harms instances", async ({ cloud }) => {
  const inside = await cloud.node();
  const outside = await cloud.node("m5.large", { zone: "us-east-1b" });
  const statusOf = async (id) =>
    (await cloud.ec2.describeInstanceStatus({ InstanceIds: [id] })).InstanceStatuses[0].SystemStatus.Status;

  await cloud.admin.event({ type: "zone-outage", zone: cloud.zone });
  expect(await statusOf(inside)).toBe("ok");
  await cloud.admin.event({ type: "zone-outage", zone: cloud.zone, harm: "impair" });
  expect([await statusOf(inside), await statusOf(outside)]).toEqual(["impaired", "ok"]);
  await cloud.admin.event({ type: "zone-recovery", zone: cloud.zone });
  expect(await statusOf(inside)).toBe("ok");
});
