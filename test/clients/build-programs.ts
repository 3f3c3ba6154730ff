// Builds the Go programs of CI one after the other, so that no running client has to share the cores with a compiler.
import { buildDriver, DRIVER_MODULE } from "../../examples/clients/ebs-csi-driver.ts";
import { goProgram } from "../../examples/clients/go-program.ts";

const PROVIDER_MODULE = "cloud-provider-aws-v1.36.2";

for (const build of [
  () => buildDriver(),
  () => goProgram(DRIVER_MODULE, "./sanity"),
  () => buildDriver("ebs-csi-v1.53.0"),
  () => goProgram(PROVIDER_MODULE, "./report"),
  () => goProgram(PROVIDER_MODULE, "k8s.io/cloud-provider-aws/cmd/aws-cloud-controller-manager"),
]) {
  console.log(`Built ${await build()}`);
}
