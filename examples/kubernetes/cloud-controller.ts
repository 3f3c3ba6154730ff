import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { environmentFor } from "../clients/client-environment.ts";
import { CLUSTER_ID, type Context } from "./context.ts";
import { clientFlags, LONE_CONTROLLER_FLAGS } from "./control-plane.ts";

/** Starts the real cloud controller manager, which initialises new Nodes and removes those whose instance is gone. */
export async function startCloudController({ supervisor, server, ec2, programs, kubeconfig }: Context): Promise<void> {
  const { region, endpoint } = server.clientConfig;
  // With a VPC, a subnet and a cluster id, it does not look for an instance of its own.
  const subnet = (await ec2.describeSubnets({})).Subnets?.[0];
  if (!subnet) throw new Error(`${region} has no subnet`);
  const config = join(supervisor.folder, "cloud.conf");
  writeFileSync(
    config,
    `[Global]
Region = ${region}
VPC = ${subnet.VpcId}
SubnetID = ${subnet.SubnetId}
KubernetesClusterID = ${CLUSTER_ID}

[ServiceOverride "ec2"]
Service = EC2
Region = ${region}
URL = ${endpoint}
SigningRegion = ${region}
SigningName = ec2
`,
  );
  const flags = [
    ...clientFlags(kubeconfig),
    ...LONE_CONTROLLER_FLAGS,
    "--cloud-provider=aws",
    `--cloud-config=${config}`,
    "--controllers=cloud-node,cloud-node-lifecycle",
  ];
  supervisor.run("cloud-controller-manager", programs.cloudController, flags, environmentFor(server.clientConfig));
}
