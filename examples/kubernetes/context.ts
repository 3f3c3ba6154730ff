import type { EC2 } from "@aws-sdk/client-ec2";
import type { Server, ServerOptions } from "ec2sim";
import type { KubeApi } from "./kube-api.ts";
import type { Mirrors } from "./mirrors.ts";
import type { GoPrograms } from "./programs.ts";
import type { Supervisor } from "./supervisor.ts";

/** As in the bundled seeds' tags. */
export const CLUSTER_ID = "demo";

export interface ClusterOptions {
  seed?: ServerOptions["seed"];
  /** Seconds from a Node's being Ready to the start of its driver. With 0, the CSINode comes before it is Ready. */
  csinodeDelay?: number;
  /** Nodes join with the taint that the driver removes once their CSINode has a limit. */
  startupTaint?: boolean;
  /** What each node's driver reports, in place of its instance's limit. */
  volumeLimit?: number;
  /** If false, claims bind only to PersistentVolumes that the user makes. */
  provisioner?: boolean;
}

/** What each part of a cluster starts from. */
export interface Context {
  options: ClusterOptions;
  programs: GoPrograms;
  supervisor: Supervisor;
  server: Server;
  ec2: EC2;
  api: KubeApi;
  kubeconfig: string;
  mirrors: Mirrors;
}
