import { describe, expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const MISSING = "vol-0123456789abcdef0";
const tagged = (Key, Value) => ({ TagSpecifications: [{ ResourceType: "volume", Tags: [{ Key, Value }] }] });
const found = async ({ admin }, rule, off = []) =>
  (await admin.findings(off)).findings.filter((it) => it.rule === rule);

async function repeat(times, call) {
  for (let i = 0; i < times; i++) await call(i);
}

async function overfill(cloud, settings) {
  const node = await cloud.fullNode("m5.large", settings);
  await cloud.attachNewVolume(node.id, "/dev/xvdcz").catch((error) => {
    expect(error.Code).toBe("AttachmentLimitExceeded");
  });
  return node;
}

async function detach(cloud, Force) {
  const node = await cloud.node();
  const VolumeId = await cloud.attachNewVolume(node);
  await cloud.settle();
  await cloud.ec2.detachVolume({ VolumeId, Force });
  await cloud.settle();
  return node;
}

async function retryThrottled(cloud, waitOf) {
  await cloud.admin.addFault({ effect: { type: "error", code: "RequestLimitExceeded" } });
  await repeat(6, async (i) => {
    await refusal(cloud.ec2.describeVolumes({}));
    await cloud.advance(`${waitOf(i)}m`);
  });
}

async function spread(cloud, counts) {
  for (const [letter, count] of Object.entries(counts)) {
    await cloud.node("m5.large", { zone: `us-east-1${letter}` });
    await repeat(count, () => cloud.ec2.createVolume({ AvailabilityZone: `us-east-1${letter}`, Size: 1 }));
  }
}

async function createAfterLostAnswer(cloud, tokens) {
  await cloud.admin.addFault({ when: { times: 1 }, effect: { type: "drop", phase: "after" } });
  await refusal(cloud.newVolume({ ClientToken: "first" }));
  for (const ClientToken of tokens) await cloud.newVolume({ ClientToken });
}

const rules = {
  "stalled-attachment": {
    mistake: (cloud) => overfill(cloud, { overLimit: "stall" }),
    message: /is stuck attaching to i-\w+: this m5.large takes at most 27 volumes/,
    nearMisses: {
      "an attachment that is only under way": async (cloud) => cloud.attachNewVolume(await cloud.node()),
      async "a stall that has ended"(cloud) {
        const { dataVolumes } = await overfill(cloud, { overLimit: "stall" });
        await cloud.ec2.detachVolume({ VolumeId: dataVolumes[0] });
        await cloud.settle();
      },
    },
  },
  "slots-exceeded": {
    mistake: (cloud) => overfill(cloud, { overLimit: "refuse" }),
    message: /tried to attach 1 volume to i-\w+ when it had no free slot/,
    nearMisses: {
      async "taking the last slot"(cloud) {
        const { id, dataVolumes } = await cloud.fullNode("m5.large");
        await cloud.ec2.detachVolume({ VolumeId: dataVolumes[0] });
        await cloud.attachNewVolume(id, "/dev/xvdcz");
      },
    },
  },
  "zone-imbalance": {
    mistake: (cloud) => spread(cloud, { a: 18, b: 2 }),
    message: "us-east-1b has only 2 of the client's 20 volumes (18/2 by zone), though instances run there.",
    nearMisses: {
      "a quarter of a fair share": (cloud) => spread(cloud, { a: 21, b: 3 }),
      "too few volumes to tell": (cloud) => spread(cloud, { a: 19, b: 0 }),
    },
  },
  "leaked-volume": {
    mistake: (cloud) => cloud.newVolume(),
    message: "The client created 1 volume that it has neither attached nor deleted.",
    nearMisses: {
      "a seeded volume": (cloud) => cloud.admin.seed({ volumes: [{ zone: cloud.zone }] }),
      "a volume that was attached once": (cloud) => detach(cloud, false),
      "a volume that is being deleted": async (cloud) => cloud.ec2.deleteVolume({ VolumeId: await cloud.newVolume() }),
    },
  },
  "duplicate-create": {
    mistake: (cloud) => repeat(2, () => cloud.newVolume(tagged("CSIVolumeName", "pvc-1"))),
    message: "CreateVolume made 2 resources with the tag CSIVolumeName=pvc-1.",
    nearMisses: {
      "one token": (cloud) => repeat(2, () => cloud.newVolume({ ClientToken: "a", ...tagged("CSIVolumeName", "a") })),
      "a lost answer that its token brings back": (cloud) => createAfterLostAnswer(cloud, ["first", "another"]),
      async "nodes of one name"(cloud) {
        const TagSpecifications = [{ ResourceType: "instance", Tags: [{ Key: "Name", Value: "worker" }] }];
        const request = { ImageId: await cloud.image(), InstanceType: "m5.large", MinCount: 1, MaxCount: 1 };
        await repeat(2, () => cloud.ec2.runInstances({ ...request, TagSpecifications }));
      },
    },
  },
  "forced-detach": {
    mistake: (cloud) => detach(cloud, true),
    message: /^vol-\w+ was detached by force from the running instance i-\w+\.$/,
    nearMisses: {
      "a detach without force": (cloud) => detach(cloud, false),
      async "somebody else's force"(cloud) {
        const volume = await cloud.attachNewVolume(await cloud.node());
        await cloud.settle();
        await cloud.admin.event({ type: "force-detach", volume });
      },
      async "force on a stopped instance"(cloud) {
        const node = await cloud.node();
        const VolumeId = await cloud.attachNewVolume(node);
        await cloud.ec2.stopInstances({ InstanceIds: [node] });
        await cloud.settle();
        await cloud.ec2.detachVolume({ VolumeId, Force: true });
      },
    },
  },
  "no-backoff": {
    mistake: (cloud) => retryThrottled(cloud, () => 1),
    message: /DescribeVolumes was refused with RequestLimitExceeded 6 times in a row/,
    nearMisses: {
      "waits that double": (cloud) => retryThrottled(cloud, (i) => 2 ** i),
      "waits that grow with jitter": (cloud) => retryThrottled(cloud, (i) => [2, 3, 1, 14, 2, 1][i]),
    },
  },
  "polling-storm": {
    mistake: (cloud) => repeat(101, () => cloud.post({ Action: "DescribeVolumes" })),
    message:
      "The client repeated DescribeVolumes 100 times without changing anything in between; it made 0 changes in all.",
    nearMisses: {
      "a poll each second": (cloud) =>
        repeat(101, () => cloud.post({ Action: "DescribeVolumes" }).then(() => cloud.advance("1s"))),
    },
  },
  "futile-retry": {
    mistake: (cloud) => repeat(5, () => refusal(cloud.volume(MISSING))),
    message: /DescribeVolumes was refused 5 times in a row with InvalidVolume.NotFound/,
    nearMisses: {
      "four tries": (cloud) => repeat(4, () => refusal(cloud.volume(MISSING))),
      async "waiting for a volume to show"(cloud) {
        await cloud.admin.addFault({ match: { action: "DescribeVolumes" }, effect: { type: "stale", by: "1m" } });
        await cloud.advance("1s");
        const id = await cloud.newVolume();
        await repeat(5, () => refusal(cloud.volume(id)));
      },
    },
  },
  "unsupported-call": {
    mistake: (cloud) => cloud.post({ Action: "CreateTransitGateway" }),
    message: "ec2sim does not model the action CreateTransitGateway. The client asked for it once.",
    nearMisses: { "an action that AWS lacks too": (cloud) => cloud.post({ Action: "CreateNothing" }) },
  },
};

describe.each(Object.entries(rules))("%s", (rule, { mistake, message, nearMisses }) => {
  test("finds the mistake, unless it is switched off", async ({ cloud }) => {
    await mistake(cloud);
    const [finding, ...others] = await found(cloud, rule);
    expect(finding.message).toMatch(message);
    expect(finding.evidence).not.toEqual([]);
    expect(others).toEqual([]);
    expect(await found(cloud, rule, [rule])).toEqual([]);
  });

  test.for(Object.keys(nearMisses))("passes over %s", async (name, { cloud }) => {
    await nearMisses[name](cloud);
    expect(await found(cloud, rule)).toEqual([]);
  });
});

test("every rule is tested here, and an unknown one cannot be switched off", async ({ cloud }) => {
  expect((await cloud.admin.findings()).rules.map(({ name }) => name)).toEqual(Object.keys(rules));
  expect(await refusal(cloud.admin.findings(["leak"]))).toMatchObject({
    status: 400,
    message: expect.stringContaining(`no rule "leak"`),
  });
});

test("a new token after a lost answer makes a duplicate", async ({ cloud }) => {
  await createAfterLostAnswer(cloud, ["second"]);
  expect((await found(cloud, "duplicate-create"))[0].message).toContain("sent again after its answer was lost");
});

test("a forced detach says when its device name was used again", async ({ cloud }) => {
  await cloud.attachNewVolume(await detach(cloud, true));
  expect((await found(cloud, "forced-detach"))[0].message).toContain("used again before a reboot");
});

test("asking the wrong region again and again is futile", async ({ cloud }) => {
  const VolumeIds = [await cloud.newVolume()];
  const elsewhere = cloud.client({ region: "us-west-2" });
  await repeat(5, () => refusal(elsewhere.describeVolumes({ VolumeIds })));
  expect(await found(cloud, "futile-retry")).toMatchObject([{ resources: VolumeIds }]);
});

test("the SDK's own retries under throttling give no finding", async ({ cloud }) => {
  await cloud.admin.changeSettings({ throttling: "aws" });
  const sdk = cloud.client({ maxAttempts: 5 });
  // The bucket refills only as the clock moves: here, once every call has been refused.
  const calls = Promise.all(Array.from({ length: 58 }, () => sdk.describeVolumes({})));
  const refused = async () => (await cloud.admin.requests({ limit: 100 })).requests.filter((it) => it.status === 503);
  await expect.poll(async () => (await refused()).length, { timeout: 10_000 }).toBeGreaterThanOrEqual(8);
  await cloud.advance("10s");
  await calls;
  expect((await cloud.admin.findings()).findings).toEqual([]);
});
