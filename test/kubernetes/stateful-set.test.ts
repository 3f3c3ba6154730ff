import { expect } from "vitest";
import { buildFirst, manifest, test } from "./cluster-fixtures.ts";

buildFirst();

async function runningSet(start) {
  const cluster = await start({ seed: "zone-imbalance" });
  await cluster.kubectl("apply", "-f", manifest("gp3-wait-for-first-consumer"), "-f", manifest("web0"));
  await expect.poll(() => cluster.readyPods().length).toBe(2);
  return {
    ...cluster,
    async volumeOf(podName) {
      const { volumeName } = cluster.mirrors.claims.get(`default/www-${podName}`).spec;
      const { volumeHandle } = cluster.mirrors.volumes.get(volumeName).spec.csi;
      return (await cluster.ec2.describeVolumes({ VolumeIds: [volumeHandle] })).Volumes[0];
    },
  };
}

test("a StatefulSet gets volumes beside its pods, and leaves nothing when it is deleted", async ({ start }) => {
  const { kubectl, pods, placeOf, volumes, volumeOf } = await runningSet(start);
  expect(await kubectl("get", "pvc", "-o", "jsonpath={.items[*].status.phase}")).toBe("Bound Bound");
  expect(await volumes()).toHaveLength(2);
  for (const { metadata, spec } of pods()) {
    const { zone, instance } = placeOf(spec.nodeName);
    expect(await volumeOf(metadata.name)).toMatchObject({
      AvailabilityZone: zone,
      VolumeType: "gp3",
      Attachments: [{ InstanceId: instance, State: "attached" }],
    });
  }

  await kubectl("delete", "-f", manifest("web0"));
  await kubectl("delete", "pvc", "--all");
  await expect.poll(volumes).toEqual([]);
  await expect.poll(() => kubectl("get", "pods,pvc,pv,volumeattachments", "-o", "name")).toBe("");
});

test("a terminated instance loses its Node, and its pod's volume moves to the zone's other worker", async ({
  start,
}) => {
  const { admin, mirrors, readyPods, placeOf, volumeOf } = await runningSet(start);
  const nodeOfPod = () => readyPods().find(({ metadata }) => metadata.name === "web0-0")?.spec.nodeName;
  const oldNode = nodeOfPod();
  const { zone, instance } = placeOf(oldNode);
  const { VolumeId } = await volumeOf("web0-0");

  await admin.event({ type: "terminate-instance", instance });
  await expect.poll(() => mirrors.nodes.has(oldNode)).toBe(false);
  await expect.poll(() => mirrors.csiNodes.has(oldNode)).toBe(false);
  await expect.poll(() => nodeOfPod() ?? oldNode).not.toBe(oldNode);

  const newPlace = placeOf(nodeOfPod());
  expect(newPlace.zone).toBe(zone);
  expect(await volumeOf("web0-0")).toMatchObject({
    VolumeId,
    Attachments: [{ InstanceId: newPlace.instance, State: "attached" }],
  });
});

test("a stopped instance's Node stays, and is Ready again once the instance starts", async ({ start }) => {
  const { ec2, mirrors } = await start({ seed: "attach-stall" });
  const InstanceIds = ["i-09f01efff96b2f7d4"];
  const taints = () => [...mirrors.nodes.values()].map(({ spec }) => (spec.taints ?? []).map(({ key }) => key));

  await ec2.stopInstances({ InstanceIds });
  await expect.poll(() => taints()[0]).toContain("node.cloudprovider.kubernetes.io/shutdown");
  await ec2.startInstances({ InstanceIds });
  await expect.poll(taints).toEqual([[]]);
});
