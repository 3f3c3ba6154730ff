const CLIENTS = "test/clients/docs.test.ts";

/** The blocks that test/docs does not run: the page, words that single the block out, and what runs it. */
export const ELSEWHERE = [
  ["README.md", "aws ec2 attach-volume", CLIENTS],
  ["docs/cli.md", "ec2sim import", CLIENTS],
  ["docs/ebs-csi-driver.md", "aws-ebs-csi-driver controller", CLIENTS],
  ["docs/ebs-csi-driver.md", "aws-ebs-csi-driver node", CLIENTS],
  ["docs/ebs-csi-driver.md", "await startDriver", CLIENTS],
  ["docs/testing-your-code.md", "npm install", "test/package/install.spec.ts"],
  ["docs/cloud-provider-aws.md", "[Global]", "test/clients/cloud-provider-aws.test.ts"],
  ["docs/cloud-provider-aws.md", "aws-cloud-controller-manager", "test/kubernetes/stateful-set.test.ts"],

  // These tests take the same steps with the same manifests, and mostly call the cluster's API in place of kubectl.
  ["docs/kubernetes.md", "micromamba create", "test/kubernetes/command.test.ts"],
  ["docs/kubernetes.md", "--csinode-delay", "test/kubernetes/command.test.ts"],
  ["docs/kubernetes.md", "many-volumes.yaml", "test/kubernetes/command.test.ts"],
  ["docs/kubernetes.md", "kubectl delete", "test/kubernetes/stateful-set.test.ts"],
  ["docs/kubernetes.md", "terminate-instance", "test/kubernetes/stateful-set.test.ts"],
  ["docs/kubernetes.md", "--volume-limit", "test/kubernetes/zone-imbalance.test.ts"],
  ["docs/kubernetes.md", "gp3-immediate.yaml", "test/kubernetes/zone-imbalance.test.ts"],

  // These commands start a suite or a tool, which is named here.
  ["docs/dashboard.md", "npm run test:clients", "test/clients/dashboard.test.ts"],
  ["docs/ebs-csi-driver.md", "-- ebs-csi\n", "test/clients/ebs-csi-controller.test.ts"],
  ["docs/ebs-csi-driver.md", "-- ebs-csi-fixes", "test/clients/ebs-csi-fixes.test.ts"],
  ["docs/ebs-csi-driver.md", "-- ebs-csi-stalls", "test/clients/ebs-csi-stalls.test.ts"],
  ["docs/performance.md", "npm run bench", "bench/main.ts"],
  ["docs/limits.md", "CRASH_KILLS", "test/store/crash.test.ts"],
];
