// Runs a real Kubernetes control plane on ec2sim until it is interrupted: `npm run kubernetes`.
import { once } from "node:events";
import { Command, InvalidArgumentError } from "commander";
import { startCluster } from "./cluster.ts";
import type { ClusterOptions } from "./context.ts";

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
};

const options = new Command("npm run kubernetes --")
  .description("Runs Kubernetes, the EBS CSI driver and the AWS cloud controller on ec2sim, on loopback")
  .option("--seed <name|file>", "the world to start from", "zone-imbalance")
  .option("--csinode-delay <seconds>", "how long a Node is Ready before it has a CSINode", wholeNumber(0, 86_400), 0)
  .option("--startup-taint", "keep pods off a Node until its driver has reported a limit")
  .option("--volume-limit <count>", "the volumes that a node takes (default: its instance's)", wholeNumber(1, 1000))
  .option("--no-provisioner", "neither build nor run the provisioner")
  .parse()
  .opts<ClusterOptions>();

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

const interrupt = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interrupt.abort());

try {
  console.error("Starting. The first run builds Go programs, which takes minutes.");
  const { supervisor, server, kubeconfig } = await startCluster(options, interrupt.signal);
  console.log(`export KUBECONFIG=${kubeconfig}\nexport EC2SIM_URL=${server.url}`);
  console.error(`Ready. Logs are in ${supervisor.logs}. Ctrl-C stops the cluster and removes its files.`);
  if (!supervisor.signal.aborted) await once(supervisor.signal, "abort");
  await supervisor.stop();
  throw supervisor.signal.reason;
} catch (error) {
  if (!interrupt.signal.aborted || error instanceof AggregateError) {
    console.error(`error: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
