import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { KubeApi } from "./kube-api.ts";
import type { Supervisor } from "./supervisor.ts";

const LOOPBACK = "127.0.0.1";

const CONTROLLERS = [
  "deployment",
  "ephemeral-volume",
  "garbage-collector",
  "namespace",
  "node-lifecycle",
  "persistentvolume-attach-detach",
  "persistentvolume-binder",
  "persistentvolume-protection",
  "persistentvolumeclaim-protection",
  "pod-garbage-collector",
  "replicaset",
  "statefulset",
  "taint-eviction",
];

/** For every program that is a client of the API server. Their own rates suit clusters that grow slowly. */
export const clientFlags = (kubeconfig: string) => [
  `--kubeconfig=${kubeconfig}`,
  "--kube-api-qps=200",
  "--kube-api-burst=400",
];

/** Without these, a controller manager or scheduler listens on every address. */
export const LONE_CONTROLLER_FLAGS = ["--secure-port=0", "--leader-elect=false"];

/** Starts etcd, the API server, the controller manager and the scheduler. */
export async function startControlPlane(supervisor: Supervisor, env: NodeJS.ProcessEnv) {
  const file = (name: string) => join(supervisor.folder, name);
  const run = (program: string, args: string[]) => supervisor.run(program, program, args, env);
  const [etcdPort, peerPort, apiPort] = await freePorts(3);
  const etcdUrl = `http://${LOOPBACK}:${etcdPort}`;
  const peerUrl = `http://${LOOPBACK}:${peerPort}`;
  const apiUrl = `https://${LOOPBACK}:${apiPort}`;

  run("etcd", [
    `--data-dir=${file("etcd")}`,
    `--listen-client-urls=${etcdUrl}`,
    `--advertise-client-urls=${etcdUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    "--unsafe-no-fsync",
  ]);

  const token = randomUUID();
  writeFileSync(file("tokens.csv"), `${token},admin,admin,system:masters\n`);
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  writeFileSync(file("service-account.key"), privateKey.export({ type: "sec1", format: "pem" }));
  run("kube-apiserver", [
    `--etcd-servers=${etcdUrl}`,
    `--bind-address=${LOOPBACK}`,
    `--advertise-address=${LOOPBACK}`,
    `--secure-port=${apiPort}`,
    "--endpoint-reconciler-type=none",
    `--cert-dir=${supervisor.folder}`,
    `--token-auth-file=${file("tokens.csv")}`,
    "--authorization-mode=RBAC",
    `--service-account-key-file=${file("service-account.key")}`,
    `--service-account-signing-key-file=${file("service-account.key")}`,
    `--service-account-issuer=${apiUrl}`,
    "--service-cluster-ip-range=10.96.0.0/16",
    "--disable-admission-plugins=ServiceAccount",
  ]);

  // The API server signs its own certificate, and writes the key after it.
  await supervisor.until("the API server's certificate", () => readFileSync(file("apiserver.key")));
  const api = new KubeApi(apiUrl, readFileSync(file("apiserver.crt"), "utf8"), token, supervisor.signal);
  await supervisor.until("the API server", () => api.isReady());

  const kubeconfig = file("kubeconfig");
  writeFileSync(kubeconfig, kubeconfigFor(apiUrl, file("apiserver.crt"), token), { mode: 0o600 });
  run("kube-controller-manager", [
    ...clientFlags(kubeconfig),
    ...LONE_CONTROLLER_FLAGS,
    `--controllers=${CONTROLLERS.map((name) => `${name}-controller`)}`,
    `--flex-volume-plugin-dir=${file("flex-volumes")}`,
    "--pvclaimbinder-sync-period=3s",
  ]);
  run("kube-scheduler", [...clientFlags(kubeconfig), ...LONE_CONTROLLER_FLAGS]);
  return { api, kubeconfig };
}

function kubeconfigFor(server: string, certificate: string, token: string): string {
  const config = {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "ec2sim", cluster: { server, "certificate-authority": certificate } }],
    users: [{ name: "admin", user: { token } }],
    contexts: [{ name: "ec2sim", context: { cluster: "ec2sim", user: "admin" } }],
    "current-context": "ec2sim",
  };
  return JSON.stringify(config, null, 2);
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
