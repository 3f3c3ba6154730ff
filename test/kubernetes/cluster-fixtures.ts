import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { test as base, beforeAll } from "vitest";
import { killOnSignalsToo } from "../../examples/clients/kill-at-exit.ts";
import { startCluster } from "../../examples/kubernetes/cluster.ts";
import { isReady } from "../../examples/kubernetes/objects.ts";
import { buildPrograms, whatIsMissing } from "../../examples/kubernetes/programs.ts";

killOnSignalsToo();

const missing = whatIsMissing();

export const manifest = (name) =>
  fileURLToPath(new URL(`../../examples/kubernetes/manifests/${name}.yaml`, import.meta.url));

/** Builds the Go programs before a file's tests, where a cold build does not count against their time. */
export function buildFirst(options = {}) {
  beforeAll(async () => {
    if (!missing) await buildPrograms(options);
  });
}

export function kubectlFor(kubeconfig) {
  const env = { PATH: process.env.PATH, HOME: dirname(kubeconfig) };
  return async (...args) =>
    (await promisify(execFile)("kubectl", [`--kubeconfig=${kubeconfig}`, ...args], { env })).stdout;
}

function userOf({ api, ec2, server, kubeconfig, mirrors }) {
  const pods = () => [...mirrors.pods.values()];
  return {
    api,
    ec2,
    admin: server.admin,
    kubectl: kubectlFor(kubeconfig),
    mirrors,
    pods,
    readyPods: () => pods().filter(isReady),
    /** The volumes that the driver made and that EC2 still lists. */
    volumes: async () =>
      (await ec2.describeVolumes({ Filters: [{ Name: "tag-key", Values: ["CSIVolumeName"] }] })).Volumes,
    /** Where the cloud controller says that a Node is. */
    placeOf(nodeName) {
      const [zone, instance] = mirrors.nodes.get(nodeName).spec.providerID.split("/").slice(-2);
      return { zone, instance };
    },
  };
}

/** Why the scheduler has given a pod no node, if it has tried. */
export const whyUnscheduled = (pod) =>
  pod?.status.conditions?.find(({ reason }) => reason === "Unschedulable")?.message;

export const test = base.extend({
  programs: [
    async ({ skip }, use) => {
      skip(missing !== undefined, missing);
      await use(undefined);
    },
    { auto: true },
  ],
  /** Starts a cluster. It stops with the test, and a failed test prints the end of its logs. */
  start: async ({ task }, use) => {
    let cluster = null;
    await use(async (options) => {
      cluster = await startCluster(options);
      return userOf(cluster);
    });
    if (!cluster) return;
    const { logs } = cluster.supervisor;
    for (const log of task.result?.state === "fail" ? readdirSync(logs) : []) {
      console.error(`${log}:\n${readFileSync(join(logs, log), "utf8").slice(-1500)}`);
    }
    await cluster.supervisor.stop();
  },
});
