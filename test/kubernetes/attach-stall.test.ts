import { expect } from "vitest";
import { buildFirst, manifest, test, whyUnscheduled } from "./cluster-fixtures.ts";

const WORKER = "i-09f01efff96b2f7d4";
const NODE = "ip-10-0-65-208.us-west-1.compute.internal";
const ZONE = "us-west-1b";

buildFirst({ provisioner: false });

/** A pod waits, with 27 bound claims, in a cluster without nodes. Then the `attach-stall` world's worker starts. */
async function podMeetsNewNode(start, options) {
  const seed = { region: "us-west-1", settings: { overLimit: "stall" } };
  const cluster = await start({ seed, provisioner: false, ...options });
  const { api, ec2, admin, kubectl, mirrors } = cluster;
  const volumeNames = new Map();
  for (let n = 1; n <= 27; n++) {
    const { VolumeId } = await ec2.createVolume({ AvailabilityZone: ZONE, Size: 1, VolumeType: "gp3" });
    volumeNames.set(VolumeId, `disk-${n}`);
    await api.create("/api/v1/persistentvolumes", {
      metadata: { name: `disk-${n}` },
      spec: {
        storageClassName: "gp3",
        capacity: { storage: "1Gi" },
        accessModes: ["ReadWriteOnce"],
        csi: { driver: "ebs.csi.aws.com", volumeHandle: VolumeId },
        claimRef: { namespace: "default", name: `many-volumes-v${n}` },
      },
    });
  }
  await kubectl("apply", "-f", manifest("gp3-wait-for-first-consumer"), "-f", manifest("many-volumes"));
  await expect
    .poll(() => [...mirrors.claims.values()].filter(({ status }) => status.phase === "Bound").length)
    .toBe(27);

  const tags = { "kubernetes.io/cluster/demo": "owned" };
  await admin.seed({ instances: [{ id: WORKER, type: "m6i.large", zone: ZONE, privateIp: "10.0.65.208", tags }] });
  return {
    ...cluster,
    pod: () => mirrors.pods.get("default/many-volumes"),
    limit: () => mirrors.csiNodes.get(NODE)?.spec.drivers[0].allocatable.count,
    /** The PersistentVolumes whose attachment in EC2 has a state. */
    async volumesThatAre(state) {
      const Filters = [{ Name: "attachment.status", Values: [state] }];
      const { Volumes } = await ec2.describeVolumes({ Filters, VolumeIds: [...volumeNames.keys()] });
      return Volumes.map(({ VolumeId }) => volumeNames.get(VolumeId));
    },
  };
}

test("with the CSINode late, the pod lands on the new node and one of its 27 volumes never attaches", async ({
  start,
}) => {
  const { pod, limit, mirrors, kubectl, volumesThatAre } = await podMeetsNewNode(start, { csinodeDelay: 20 });
  await expect.poll(() => pod().spec.nodeName).toBe(NODE);
  expect(limit()).toBeUndefined();

  await expect.poll(() => mirrors.nodes.get(NODE).status.volumesAttached?.length).toBe(26);
  expect(limit()).toBe(26);
  expect(await volumesThatAre("attached")).toHaveLength(26);
  await expect.poll(() => volumesThatAre("attaching")).toHaveLength(1);

  const [left] = await volumesThatAre("attaching");
  await expect
    .poll(() => kubectl("describe", "pod", "many-volumes"), { interval: 2000 })
    .toMatch(new RegExp(`FailedAttachVolume .*AttachVolume.Attach failed for volume "${left}"`));
  expect(pod().status.phase).toBe("Pending");
});

test("with the CSINode on time, the pod is never given a node", async ({ start }) => {
  const { pod, limit, admin } = await podMeetsNewNode(start, { csinodeDelay: 0 });

  await expect.poll(() => whyUnscheduled(pod())).toContain("exceed max volume count");
  expect(limit()).toBe(26);
  expect(pod().spec.nodeName).toBeUndefined();
  expect((await admin.requests({ action: "AttachVolume" })).requests).toEqual([]);
});

test("with the start-up taint, the pod is never given a node though the CSINode is late", async ({ start }) => {
  const { pod, limit, admin, mirrors } = await podMeetsNewNode(start, { csinodeDelay: 20, startupTaint: true });
  const taints = () => mirrors.nodes.get(NODE)?.spec.taints?.map(({ key }) => key);
  await expect.poll(taints).toEqual(["ebs.csi.aws.com/agent-not-ready"]);
  expect(limit()).toBeUndefined();

  await expect.poll(() => whyUnscheduled(pod())).toContain("exceed max volume count");
  await expect.poll(taints).toBeUndefined();
  expect(pod().spec.nodeName).toBeUndefined();
  expect((await admin.requests({ action: "AttachVolume" })).requests).toEqual([]);
});
