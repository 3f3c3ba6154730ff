import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { buildDriver, DRIVER_MODULE } from "../clients/ebs-csi-driver.ts";
import { goProgram } from "../clients/go-program.ts";

const CONDA_FORGE_PACKAGES = {
  etcd: "etcd",
  "kube-apiserver": "kubernetes-server",
  "kube-controller-manager": "kubernetes-server",
  "kube-scheduler": "kubernetes-server",
  kubectl: "kubernetes-client",
  go: "go",
};

export interface GoPrograms {
  driver: string;
  cloudController: string;
  provisioner?: string;
}

/** Says which programs PATH lacks and where to get them, if it lacks any. */
export function whatIsMissing(): string | undefined {
  const missing = Object.entries(CONDA_FORGE_PACKAGES).filter(([program]) => !isOnPath(program));
  if (missing.length === 0) return undefined;
  const programs = missing.map(([program]) => program).join(", ");
  const packages = [...new Set(missing.map(([, name]) => name))].join(" ");
  return `not on PATH: ${programs} (conda-forge packages: ${packages})`;
}

/** Builds those that are not built yet; one at a time, so that they share compiled packages. */
export async function buildPrograms({ provisioner = true }, signal?: AbortSignal): Promise<GoPrograms> {
  return {
    driver: await buildDriver(DRIVER_MODULE, signal),
    cloudController: await goProgram(
      "cloud-provider-aws-v1.36.2",
      "k8s.io/cloud-provider-aws/cmd/aws-cloud-controller-manager",
      signal,
    ),
    provisioner: provisioner
      ? await goProgram(
          "external-provisioner-v5.3.0",
          "github.com/kubernetes-csi/external-provisioner/v5/cmd/csi-provisioner",
          signal,
        )
      : undefined,
  };
}

function isOnPath(program: string): boolean {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => {
    try {
      accessSync(join(folder, program), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}
