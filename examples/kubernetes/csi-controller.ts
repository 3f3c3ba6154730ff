import { environmentFor } from "../clients/client-environment.ts";
import { startDriver } from "../clients/ebs-csi-driver.ts";
import type { Context } from "./context.ts";
import { clientFlags } from "./control-plane.ts";
import { DRIVER_NAME } from "./objects.ts";
import { startAttacher } from "./stand-ins/attacher.ts";

/** Starts what the driver's controller pod holds: the real driver and provisioner, and the attacher's stand-in. */
export async function startCsiController(context: Context): Promise<void> {
  const { supervisor, server, api, programs, kubeconfig } = context;
  await api.apply(`/apis/storage.k8s.io/v1/csidrivers/${DRIVER_NAME}`, {
    apiVersion: "storage.k8s.io/v1",
    kind: "CSIDriver",
    metadata: { name: DRIVER_NAME },
    spec: { attachRequired: true },
  });

  const driver = await startDriver({
    clientConfig: server.clientConfig,
    program: programs.driver,
    flags: ["--batching"],
    logFile: supervisor.logFile("ebs-csi-controller"),
  });
  supervisor.onStop(driver.stop);
  supervisor.depend("ebs-csi-controller", driver.ended);

  startAttacher(context, driver.csi);
  if (!programs.provisioner) return;
  const flags = [
    ...clientFlags(kubeconfig),
    `--csi-address=${driver.socket}`,
    "--timeout=60s",
    "--extra-create-metadata",
    "--default-fstype=ext4",
  ];
  supervisor.run("csi-provisioner", programs.provisioner, flags, environmentFor(server.clientConfig));
}
