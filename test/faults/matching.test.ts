import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const effect = { type: "error", code: "Injected" };
const [instance, volume, zone] = ["i-11111111", "vol-22222222", "us-east-1a"];
const seed = {
  instances: [{ id: instance, zone, tags: { role: "worker" } }],
  volumes: [{ id: volume, zone, attach: { instance, device: "/dev/xvdba" } }],
};

async function firings(cloud, count, params = {}) {
  let marks = "";
  while (marks.length < count) {
    marks += (await cloud.post({ Action: "DescribeVolumes", ...params })).code === "Injected" ? "x" : ".";
  }
  return marks;
}

test.for([
  [{ action: "Det*" }, true],
  [{ action: "AttachVolume" }, false],
  [{ instance }, true],
  [{ instance: "i-2*" }, false],
  [{ volume: "vol-2*" }, true],
  [{ volume: "vol-33333333" }, false],
  [{ zone }, true],
  [{ zone: "*b" }, false],
  [{ tags: { role: "work*" } }, true],
  [{ tags: { role: "worker", team: "*" } }, false],
  [{ params: { Device: "/dev/xvdb*", Force: true } }, true],
  [{ params: { Device: "/dev/sd*" } }, false],
  [{ volume, zone: "us-east-1b" }, false],
])("%j matches a detach: %s", async ([match, fires], { start }) => {
  const cloud = await start({ seed: { ...seed, faults: [{ match, effect }] } });
  const { code } = await cloud.post({ Action: "DetachVolume", VolumeId: volume, Device: "/dev/xvdba", Force: "true" });
  expect(code).toBe(fires ? "Injected" : undefined);
});

test("a create counts with its requested zone and tags", async ({ cloud }) => {
  await cloud.admin.addFault({ match: { zone, tags: { app: "db" } }, effect });
  const TagSpecifications = [{ ResourceType: "volume", Tags: [{ Key: "app", Value: "db" }] }];
  await cloud.newVolume();
  await cloud.newVolume({ TagSpecifications, AvailabilityZone: "us-east-1b" });
  expect((await refusal(cloud.newVolume({ TagSpecifications }))).code).toBe("Injected");
});

test("in a batch, a stall holds only the resource that it matches", async ({ cloud }) => {
  const InstanceIds = [await cloud.node(), await cloud.node()];
  await cloud.admin.addFault({ match: { instance: InstanceIds[1] }, effect: { type: "stall" } });
  await cloud.ec2.stopInstances({ InstanceIds });
  expect((await cloud.settle()).stalled).toMatchObject([{ resource: InstanceIds[1], state: "stopping" }]);
});

test.for([
  [{}, "xx"],
  [{ action: "DescribeVolumes" }, ".x"],
  [{ action: "DryRun" }, "x."],
  [{ action: "DescribeVolumes", params: { DryRun: true } }, "x."],
])("%j on a dry run and a real one: %s", async ([match, marks], { cloud }) => {
  await cloud.admin.addFault({ match, effect });
  expect((await firings(cloud, 1, { DryRun: "true" })) + (await firings(cloud, 1))).toBe(marks);
});

test("skip comes before times, and hits counts firings", async ({ cloud }) => {
  const { id } = await cloud.admin.addFault({ when: { skip: 2, times: 2 }, effect });
  expect(await firings(cloud, 5)).toBe("..xx.");
  expect(await cloud.admin.fault(id)).toEqual({ id, when: { skip: 2, times: 2 }, effect, hits: 2 });
});

test("probability repeats from run to run, and times counts only what fired", async ({ start }) => {
  const run = async () =>
    firings(await start({ seed: { faults: [{ when: { probability: 0.5, times: 8 }, effect }] } }), 40);
  const marks = await run();
  expect(marks.replaceAll(".", "")).toHaveLength(8);
  expect(marks).toContain(".x");
  expect(await run()).toBe(marks);
});

test("for counts from the fault's creation", async ({ cloud }) => {
  await cloud.advance("1h");
  await cloud.admin.addFault({ when: { for: "10m" }, effect });
  await cloud.advance("9m59s");
  expect(await firings(cloud, 1)).toBe("x");
  await cloud.advance("1s");
  expect(await firings(cloud, 1)).toBe(".");
});

test("the first error wins, and leaves later ones unspent", async ({ cloud }) => {
  await cloud.admin.addFault({ when: { times: 1 }, effect: { type: "error", code: "First" } });
  await cloud.admin.addFault({ when: { times: 1 }, effect });
  expect(await firings(cloud, 3)).toBe(".x.");
  expect((await cloud.admin.deleteFaults()).faults.map((it) => it.hits)).toEqual([1, 1]);
  expect(await cloud.admin.faults()).toEqual({ faults: [] });
});

test.for([
  [{ action: "AtachVolume" }, effect, "match.action"],
  [{ zone: "us-east-1" }, effect, "match.zone"],
  [{ instance: volume }, effect, "match.instance"],
  [{ volume: "data-*" }, effect, "match.volume"],
  [{ params: { device: "*" } }, effect, "match.params"],
  [{ action: "DescribeVolumes" }, { type: "stall" }, "starts no transition"],
  [{ params: { DryRun: true } }, { type: "stall" }, "a dry run"],
  [{ action: "AttachVolume" }, { type: "stall", state: "busy" }, "its states: attaching"],
  [{ action: "CreateVolume" }, { type: "fail", outcome: "gone" }, "error, vanish"],
])("%j with %j could never fire", async ([match, effect, cause], { cloud }) => {
  const { message } = await refusal(cloud.admin.addFault({ match, effect }));
  expect(message).toContain(cause);
  expect(message).toContain("could never fire");
});
