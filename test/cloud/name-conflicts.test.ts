import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

async function reuseName(cloud, deviceNameReuse, Force) {
  await cloud.admin.changeSettings({ deviceNameReuse });
  const node = await cloud.node();
  const VolumeId = await cloud.attachNewVolume(node);
  await cloud.settle();
  await cloud.ec2.detachVolume({ VolumeId, Force });
  const next = await cloud.attachNewVolume(node);
  return { node, next, stalled: (await cloud.settle()).stalled };
}

test.for([
  ["ok", true],
  ["stall", false],
])("with deviceNameReuse %s and Force %s, a name can be used again", async ([setting, force], { cloud }) => {
  expect(await cloud.attachmentState((await reuseName(cloud, setting, force)).next)).toBe("attached");
});

test.for(["rebootInstances", "stopInstances"])("a forced name stalls until %s", async (action, { cloud }) => {
  const { node, next, stalled } = await reuseName(cloud, "stall", true);
  expect(stalled).toMatchObject([{ resource: next, reason: "device-name-conflict" }]);
  const other = await cloud.attachNewVolume(node, "/dev/sdg");
  await cloud.ec2.detachVolume({ VolumeId: next });
  const third = await cloud.attachNewVolume(node);
  await cloud.advance("1h");
  expect([await cloud.attachmentState(other), await cloud.attachmentState(third)]).toEqual(["attached", "attaching"]);
  await cloud.ec2[action]({ InstanceIds: [node] });
  await cloud.settle();
  expect(await cloud.attachmentState(third)).toBe("attached");
});
