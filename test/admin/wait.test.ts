import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test("a wait ends when the clock brings the attachment's state", async ({ cloud }) => {
  const resource = await cloud.attachNewVolume(await cloud.node());
  const waiting = cloud.admin.wait({ resource, state: "attached" });
  expect(await refusal(cloud.admin.wait({ resource, state: "attached", timeout: "1ms" }))).toMatchObject({
    status: 408,
    message: expect.stringContaining("attaching, not attached"),
  });
  await cloud.settle();
  expect(await waiting).toEqual({ resource, state: "attached" });
});

test("on the real clock a wait needs no other request", async ({ start }) => {
  const { ec2, admin, zone } = await start({ clock: "real" });
  const { VolumeId: resource } = await ec2.createVolume({ AvailabilityZone: zone, Size: 1 });
  expect(await admin.wait({ resource, state: "available" })).toEqual({ resource, state: "available" });
  await ec2.deleteVolume({ VolumeId: resource });
  expect(await admin.wait({ resource, state: "deleted" })).toEqual({ resource, state: "deleted" });
});

test.for([
  [{}, 400, "expected resource with state"],
  [{ resource: "vol-12345678", state: "atached" }, 400, "expected one of"],
  [{ resource: "vol-12345678", state: "available" }, 404, "no vol-12345678"],
  [{ fault: "fault-1" }, 404, "no fault fault-1"],
])("a wait for %j is refused at once", async ([query, status, cause], { cloud }) => {
  expect(await refusal(cloud.admin.wait(query))).toMatchObject({ status, message: expect.stringContaining(cause) });
});
