import { EC2 } from "@aws-sdk/client-ec2";
import { startServer } from "ec2sim";
import { environmentFor } from "../clients/client-environment.ts";
import { startCloudController } from "./cloud-controller.ts";
import type { ClusterOptions, Context } from "./context.ts";
import { startControlPlane } from "./control-plane.ts";
import { startCsiController } from "./csi-controller.ts";
import { startMirrors } from "./mirrors.ts";
import { hasTaint, isReady } from "./objects.ts";
import { buildPrograms, whatIsMissing } from "./programs.ts";
import { runningInstances, startNodeKubelets, UNINITIALIZED_TAINT } from "./stand-ins/kubelet-nodes.ts";
import { startPodKubelets } from "./stand-ins/kubelet-pods.ts";
import { Supervisor } from "./supervisor.ts";

/**
 * Starts ec2sim and a cluster on it, and resolves once the seed's Nodes take pods; `supervisor.stop()` ends both.
 * A start that fails or is interrupted leaves nothing behind.
 */
export async function startCluster(options: ClusterOptions, interrupt?: AbortSignal): Promise<Context> {
  const missing = whatIsMissing();
  if (missing) throw new Error(missing);
  const supervisor = new Supervisor(interrupt);
  try {
    const server = await startServer({ seed: options.seed });
    supervisor.onStop(() => server.close());
    const ec2 = new EC2(server.clientConfig);
    supervisor.onStop(() => ec2.destroy());
    const programs = await buildPrograms(options, supervisor.signal);

    const { api, kubeconfig } = await startControlPlane(supervisor, environmentFor(server.clientConfig));
    const mirrors = startMirrors(supervisor, api);
    const context = { options, programs, supervisor, server, ec2, api, kubeconfig, mirrors };
    await startCloudController(context);
    await startCsiController(context);
    startNodeKubelets(context);
    startPodKubelets(context);
    await supervisor.until("the Nodes to be Ready", () => nodesTakePods(context));
    return context;
  } catch (error) {
    await supervisor.stop();
    throw error;
  }
}

async function nodesTakePods(context: Context): Promise<boolean> {
  return (await runningInstances(context)).every(({ PrivateDnsName = "" }) => {
    const node = context.mirrors.nodes.get(PrivateDnsName);
    const waits = [UNINITIALIZED_TAINT, "node.kubernetes.io/not-ready"];
    return node && isReady(node) && !waits.some((taint) => hasTaint(node, taint));
  });
}
