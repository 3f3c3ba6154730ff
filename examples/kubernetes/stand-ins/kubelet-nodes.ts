import { setTimeout as sleep } from "node:timers/promises";
import type { _InstanceType, Instance } from "@aws-sdk/client-ec2";
import { CLUSTER_ID, type Context } from "../context.ts";
import { registerDriver, STARTUP_TAINT } from "../csi-node.ts";
import { NODES, type Node } from "../objects.ts";

export const UNINITIALIZED_TAINT = "node.cloudprovider.kubernetes.io/uninitialized";
const CONTROL_PLANE = "node-role.kubernetes.io/control-plane";
const POLL_MS = 1000;
const HEARTBEAT_MS = 10_000;

export async function runningInstances({ ec2 }: Pick<Context, "ec2">): Promise<Instance[]> {
  const Filters = [
    { Name: "tag-key", Values: [`kubernetes.io/cluster/${CLUSTER_ID}`] },
    { Name: "instance-state-name", Values: ["running"] },
  ];
  const { Reservations = [] } = await ec2.describeInstances({ Filters });
  return Reservations.flatMap(({ Instances = [] }) => Instances);
}

/** A stand-in for the kubelets' work on Nodes: each instance of the cluster has one, Ready while it runs. */
export function startNodeKubelets(context: Context): void {
  const { supervisor } = context;
  const kubelets = new Map<string | undefined, AbortController>();
  const shutDownAllBut = (running: Instance[]) => {
    for (const [id, kubelet] of kubelets) if (!running.some(({ InstanceId }) => InstanceId === id)) kubelet.abort();
  };
  const lives = new Set<Promise<unknown>>();
  supervisor.onStop(() => {
    shutDownAllBut([]);
    return Promise.all(lives);
  });

  supervisor.loop("kubelet", async () => {
    await sleep(POLL_MS);
    const running = await runningInstances(context);
    shutDownAllBut(running);
    for (const instance of running.filter(({ InstanceId }) => !kubelets.has(InstanceId))) {
      const kubelet = new AbortController();
      kubelets.set(instance.InstanceId, kubelet);
      const life = runKubelet(context, instance, kubelet.signal)
        .catch((error) => supervisor.report("kubelet", `${instance.InstanceId}: ${error}`))
        .finally(() => {
          kubelets.delete(instance.InstanceId);
          lives.delete(life);
        });
      lives.add(life);
    }
  });
}

async function runKubelet(context: Context, instance: Instance, shutdown: AbortSignal): Promise<void> {
  const { api, supervisor, mirrors, options } = context;
  const { InstanceId: id = "", PrivateDnsName: name = "" } = instance;
  const pause = (ms: number) => sleep(ms, undefined, { signal: shutdown }).catch(() => {});
  const setReady = (status: "True" | "False", reason: string) => {
    const now = new Date().toISOString();
    const conditions = [{ type: "Ready", status, reason, lastHeartbeatTime: now, lastTransitionTime: now }];
    return api.patch(`${NODES}/${name}/status`, { status: { conditions } });
  };

  const node = mirrors.nodes.get(name) ?? (await api.create<Node>(NODES, await newNode(context, instance)));
  const delayMs = (options.csinodeDelay ?? 0) * 1000;
  if (delayMs === 0) await registerDriver(context, id, node);

  async function registerLate() {
    for (await pause(delayMs); !shutdown.aborted; await pause(POLL_MS)) {
      try {
        return await registerDriver(context, id, node);
      } catch (error) {
        supervisor.report("kubelet", `${id}: ${error}`);
      }
    }
  }

  await setReady("True", "KubeletReady");
  const registered = delayMs > 0 && registerLate();
  for (await pause(HEARTBEAT_MS); !shutdown.aborted; await pause(HEARTBEAT_MS)) {
    const conditions = [{ type: "Ready", status: "True", lastHeartbeatTime: new Date().toISOString() }];
    await api
      .patch(`${NODES}/${name}/status`, { status: { conditions } })
      .catch((error) => supervisor.report("kubelet", error));
  }
  await setReady("False", "KubeletNotReady").finally(() => registered);
}

/** The cloud controller adds the provider id, the addresses, the type and the zone. */
async function newNode({ ec2, options }: Context, { PrivateDnsName: name, InstanceType, Tags }: Instance) {
  const { InstanceTypes } = await ec2.describeInstanceTypes({ InstanceTypes: [InstanceType as _InstanceType] });
  const { VCpuInfo, MemoryInfo } = InstanceTypes?.[0] ?? {};
  const capacity = { cpu: `${VCpuInfo?.DefaultVCpus}`, memory: `${MemoryInfo?.SizeInMiB}Mi`, pods: "110" };
  const isMaster = Tags?.some(({ Key, Value }) => Key === "role" && Value === "master");
  return {
    metadata: {
      name,
      labels: { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", ...(isMaster && { [CONTROL_PLANE]: "" }) },
      // The attach-detach controller leaves alone a Node that was created without this.
      annotations: { "volumes.kubernetes.io/controller-managed-attach-detach": "true" },
    },
    spec: {
      taints: [
        { key: UNINITIALIZED_TAINT, value: "true", effect: "NoSchedule" },
        ...(isMaster ? [{ key: CONTROL_PLANE, effect: "NoSchedule" }] : []),
        ...(options.startupTaint ? [{ key: STARTUP_TAINT, effect: "NoExecute" }] : []),
      ],
    },
    // Without a Ready condition, a Node loses its not-ready taint and takes pods before it has a CSINode.
    status: { capacity, allocatable: capacity, conditions: [{ type: "Ready", status: "False" }] },
  };
}
